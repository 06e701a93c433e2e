#include "gpu/experiments/rough/patterns.h"

#include <algorithm>
#include <numeric>

namespace gpulab::rough {
namespace {

// With this limit and the classic preset's primes, all tables together fit an H100's L1 cache.
constexpr int longestPeriod = 4096;

}  // namespace

Patterns::Patterns(std::span<const int> primes) {
  for (; !primes.empty() && primes.front() <= 5; primes = primes.subspan(1))
    wheel_ *= primes.front();
  for (int remainder = 0; remainder < wheel_; ++remainder) {
    if (std::gcd(remainder, wheel_) == 1) spokes_.push_back(remainder);
  }

  // The largest prime that is left shares its table with the smallest ones.
  while (!primes.empty()) {
    std::vector<int> group{primes.back()};
    int period = primes.back();
    for (primes = primes.first(primes.size() - 1);
         !primes.empty() && period * primes.front() <= longestPeriod; primes = primes.subspan(1)) {
      period *= group.emplace_back(primes.front());
    }
    addTable(group, period);
  }
  if (tables_.empty()) addTable({}, 1);
}

qint64 Patterns::bitOf(qint64 number) const {
  return number / wheel_ * std::ssize(spokes_) +
         (std::ranges::lower_bound(spokes_, number % wheel_) - spokes_.begin());
}

void Patterns::addTable(const std::vector<int>& primes, int period) {
  const int start = static_cast<int>(words_.size());
  const int spokes = static_cast<int>(spokes_.size());
  tables_.push_back({start, period});
  words_.resize(start + period + tileWords);
  for (const int prime : primes) {
    for (int spoke = 0; spoke < spokes; ++spoke) {
      int turn = 0;
      while ((turn * wheel_ + spokes_[spoke]) % prime != 0) ++turn;
      for (int bit = turn * spokes + spoke; bit < 32 * (period + tileWords); bit += prime * spokes)
        words_[start + bit / 32] |= 1U << bit % 32;
    }
  }
}

}  // namespace gpulab::rough
