#pragma once

#include "tests/support/probe.h"

namespace gpulab::test {

// A random kernel, the same on every machine for one seed, whose result CUDA defines exactly.
// Seed 0 tries every expression once; the others mix them with branches, loops and exchanges.
struct GeneratedKernel {
  explicit GeneratedKernel(std::uint32_t seed);

  // Empty if they are equal, else the statements whose results differ.
  QString differences(const Words32& expected, const Words32& actual) const;

  Probe probe;
  QStringList statements;  // Each thread stores two words after each.
};

std::uint64_t digestOf(const Words32& words);

// What an H100 gave for seeds 0 to 11, by the test Exactness.GeneratedKernelsGiveTheGpusBits.
constexpr std::array<std::uint64_t, 12> h100Digests{};

}  // namespace gpulab::test
