#include "gpu/experiments/random/generator.h"

#include <algorithm>
#include <numeric>

namespace gpulab::random {

Polynomial product(const Polynomial& left, const Polynomial& right) {
  std::array<std::uint32_t, 2 * stateWords - 1> terms{};
  for (int i = 0; i < stateWords; ++i) {
    for (int j = 0; j < stateWords; ++j) terms[i + j] += left[i] * right[j];
  }
  for (int degree = 2 * stateWords - 2; degree >= stateWords; --degree) {
    terms[degree - 24] += terms[degree];
    terms[degree - stateWords] += terms[degree];
  }
  Polynomial reduced;
  std::copy_n(terms.begin(), stateWords, reduced.begin());
  return reduced;
}

Polynomial powerOfT(qint64 exponent) {
  Polynomial power{1};
  for (Polynomial square{0, 1}; exponent > 0; exponent /= 2, square = product(square, square)) {
    if (exponent % 2 == 1) power = product(power, square);
  }
  return power;
}

Generator jumped(const Generator& generator, qint64 steps) {
  Generator ahead = generator;
  std::array<std::uint32_t, 2 * stateWords - 1> values{};  // The oldest first.
  for (int i = 0; i < std::ssize(values); ++i)
    values[i] = i < stateWords ? generator.x[(generator.p + 1 + i) % stateWords] : ahead.step();

  const Polynomial weights = powerOfT(steps);
  ahead.p = static_cast<int>((generator.p + steps) % stateWords);
  for (int i = 0; i < stateWords; ++i) {
    ahead.x[(ahead.p + 1 + i) % stateWords] =
        std::inner_product(weights.begin(), weights.end(), &values[i], 0U) % modulus;
  }
  return ahead;
}

}  // namespace gpulab::random
