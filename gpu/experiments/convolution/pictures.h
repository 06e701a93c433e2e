// The convolution's built-in inputs: its filters, and a procedurally drawn landscape.
#pragma once

#include "gpu/experiments/convolution/ladder.h"

namespace gpulab::convolution {

// `name` is a value of the "filter" parameter, or "random", whose lack of symmetry exposes a kernel
// that indexes the weights wrongly.
Filter filterNamed(const QString& name);

// The brightness, from 0 to 1, of a landscape at a point between (0, 0) and (1, 1).
float sceneAt(float x, float y);

}  // namespace gpulab::convolution
