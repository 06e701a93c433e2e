#include "gpu/experiments/rough/reference.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <vector>

#include "gpu/device/cpu/host.h"

namespace gpulab::rough {
namespace {

constexpr std::size_t tabulatedPrimes = 6;

// Inclusion and exclusion on the range itself: a product with no multiple in it is dropped at once,
// so a short range is cheap wherever it lies.
class RangeCounter {
 public:
  RangeCounter(std::span<const int> primes, const Stop& stop) : stop_(stop) {
    const auto small = primes.first(std::min(primes.size(), tabulatedPrimes));
    large_ = primes.subspan(small.size());
    for (const int prime : small) period_ *= prime;
    for (int n = 1; n <= period_; ++n) {
      survivors_.push_back(survivors_.back() +
                           std::ranges::all_of(small, [n](int prime) { return n % prime != 0; }));
    }
  }

  // Counts the rough numbers in (low, high].
  qint64 count(qint64 low, qint64 high) const {
    std::atomic<qint64> total = upTo(high) - upTo(low);
    cpu::parallelFor(std::ssize(large_), 1, stop_, [&](std::int64_t piece, std::int64_t) {
      const std::size_t i = large_.size() - 1 - piece;  // The longest piece first.
      total -= countBelow(i, low / large_[i], high / large_[i]);
    });
    return total;
  }

 private:
  qint64 upTo(qint64 n) const { return n / period_ * survivors_.back() + survivors_[n % period_]; }

  qint64 countBelow(std::size_t primes, qint64 low, qint64 high) const {
    if (low == high || stop_.stop_requested()) return 0;
    qint64 total = upTo(high) - upTo(low);
    if (total == 0) return 0;
    for (std::size_t i = 0; i < primes && large_[i] <= high; ++i)
      total -= countBelow(i, low / large_[i], high / large_[i]);
    return total;
  }

  const Stop& stop_;
  std::span<const int> large_;
  int period_ = 1;
  std::vector<int> survivors_{0};
};

}  // namespace

qint64 referenceCount(qint64 first, qint64 count, std::span<const int> primes, const Stop& stop) {
  return RangeCounter(primes, stop).count(first - 1, first - 1 + count);
}

// The products are too many to list, so we count them in buckets by their logarithm.
double termsOfInclusion(std::span<const int> primes, qint64 last, qint64 count) {
  constexpr int stepsPerDoubling = 8, steps = 61 * stepsPerDoubling;
  const auto stepOf = [](double n) { return std::lround(std::log2(n) * stepsPerDoubling); };
  std::array<double, steps> products{1};
  for (const int prime : primes.subspan(std::min(primes.size(), tabulatedPrimes))) {
    const long primeStep = stepOf(prime);
    for (long step = stepOf(last); step >= primeStep; --step)
      products[step] += products[step - primeStep];
  }
  double terms = 0;
  for (int step = 0; step < steps; ++step)
    terms += products[step] * std::min(1.0, count / std::exp2(1.0 * step / stepsPerDoubling));
  return terms;
}

}  // namespace gpulab::rough
