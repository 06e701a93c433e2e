// Primes by trial division, for the rough-number and work-group experiments.
#pragma once

#include <QtGlobal>
#include <algorithm>
#include <vector>

namespace gpulab {

inline std::vector<int> primesBelow(int bound) {
  std::vector<int> primes;
  for (int n = 2; n < bound; ++n) {
    if (std::ranges::none_of(primes, [n](int prime) { return n % prime == 0; }))
      primes.push_back(n);
  }
  return primes;
}

constexpr bool isPrime(qint64 n) {
  for (qint64 divisor = 2; divisor * divisor <= n; ++divisor) {
    if (n % divisor == 0) return false;
  }
  return n > 1;
}

}  // namespace gpulab
