// Randomly generated kernels, for comparing the simulator's results with a real GPU's bit for bit.
#pragma once

#include "tests/support/probe.h"

namespace gpulab::test {

// A random kernel, the same on every machine for one seed, whose result CUDA defines exactly.
// Seed 0 tries every expression once; the others mix them with branches, loops and exchanges.
// Two seeds in fourteen try the tensor cores and the barrier objects instead.
struct GeneratedKernel {
  explicit GeneratedKernel(std::uint32_t seed);

  // Empty if they are equal, else the statements whose results differ.
  QString differences(const Words32& expected, const Words32& actual) const;

  Probe probe;
  QStringList statements;  // Each thread stores two words after each.
};

std::uint64_t digestOf(const Words32& words);

// What an H100 gave for seeds 0 to 13, by the test Exactness.GeneratedKernelsGiveTheGpusBits.
constexpr std::array<std::uint64_t, 14> h100Digests{
    0x2C6D893F4A884D28, 0x451F838F7CCBE64A, 0xE529FBC07BC255D5, 0x562EDC658DD78A81,
    0x4AA3715A5C54055E, 0x0AECBA5D7ACE08C2, 0x07930E9D147CDC31, 0x7144078EF2141737,
    0x389C972A44100603, 0x2F3F184AA445E4E5, 0xEDAE682EBB6D67E3, 0x275E90D62FA45F7D,
    0xC1A0494A7D8EC1FA, 0xE731CAE4594049D1};

}  // namespace gpulab::test
