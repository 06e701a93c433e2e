#pragma once

#include "gpu/experiments/convolution/ladder.h"

// The inputs that come with the experiment.
namespace gpulab::convolution {

// By the parameter's value. "random" has no symmetry, and so shows weights that were mixed up.
Filter filterNamed(const QString& name);

// The brightness, from 0 to 1, of a landscape at a point between (0, 0) and (1, 1).
float sceneAt(float x, float y);

}  // namespace gpulab::convolution
