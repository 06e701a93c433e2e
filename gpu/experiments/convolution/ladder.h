// The convolution's variants, and the arguments that their CPU and GPU code receives.
#pragma once

#include <array>

#include "gpu/experiments/step.h"

namespace gpulab::convolution {

constexpr int radius = 2, side = 2 * radius + 1;
using Filter = std::array<float, std::size_t{side} * side>;

// out[y][x] is the sum of filter[v][u] · in[y + v − 2][x + u − 2], with zeroes beyond the edges.
struct CpuJob {
  const float* in;
  const Filter& filter;
  float* out;
  int width, height;
  const Stop& stop;
};

struct GpuJob {
  Device& device;
  Pointer in, filterOnDevice, out;
  const Filter& filter;
  int width, height;
  QString source;
};

using ConvolutionStep = Step<CpuJob, GpuJob>;
const std::vector<ConvolutionStep>& ladder();

Execution fourLoops(const CpuJob& job);
Execution threadedRows(const CpuJob& job);
Execution plainCopy(const GpuJob& job);

}  // namespace gpulab::convolution
