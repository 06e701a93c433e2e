// The lagged Fibonacci generator of the GAP algebra system, and jumping ahead in its sequence.
#pragma once

#include <QtGlobal>
#include <array>
#include <cstdint>

namespace gpulab::random {

constexpr int stateWords = 55, modulus = 1 << 28;

constexpr int scaled(std::uint32_t word, int limit) {
  return static_cast<int>(std::uint64_t{word % modulus} * static_cast<std::uint32_t>(limit) /
                          modulus);
}

// The kernels read this struct's bytes as their state, so its layout must not change.
struct Generator {
  explicit Generator(std::uint32_t seed) {
    for (std::uint32_t& word : x) seed = 1664525 * (word = seed % modulus) + 1;
    for (int i = 0; i < 99; ++i) step();
  }

  std::uint32_t step() {
    p = p == stateWords - 1 ? 0 : p + 1;
    return x[p] = (x[p] + x[p < 24 ? p + 31 : p - 24]) % modulus;
  }
  int draw(int limit) { return scaled(step(), limit); }

  std::array<std::uint32_t, stateWords> x{};
  int p = 0;
};

// Each value is the sum of those 55 and 24 places before it, so t^55 = t^31 + 1. The value n places
// on is then a weighted sum of the next 55, and the weights are the coefficients of t^n.
using Polynomial = std::array<std::uint32_t, stateWords>;
Polynomial powerOfT(qint64 exponent);
Polynomial product(const Polynomial& left, const Polynomial& right);

Generator jumped(const Generator& generator, qint64 steps);

}  // namespace gpulab::random
