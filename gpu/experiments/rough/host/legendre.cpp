#include <numeric>

#include "gpu/experiments/rough/ladder.h"

namespace gpulab::rough {
namespace {

// phi(x, a) counts the numbers from 1 to x that none of the first a primes divides:
//
//   phi(x, a) = phi(x, a - 1) - phi(x / prime[a], a - 1)
class Phi {
 public:
  // For the first six primes it repeats every 30,030 numbers, so a table ends the recursion.
  explicit Phi(const CpuJob& job) : job_(job), tabulated_(std::min<int>(6, job.primes.size())) {
    const auto small = job.primes.first(tabulated_);
    period_ = std::reduce(small.begin(), small.end(), 1, std::multiplies());
    table_.assign(period_ + 1, 1);
    table_[0] = 0;
    for (const int prime : small) {
      for (int n = prime; n <= period_; n += prime) table_[n] = 0;
    }
    std::partial_sum(table_.begin(), table_.end(), table_.begin());
  }

  qint64 operator()(qint64 x, int a) const {
    throwIfStopped(job_.stop);
    qint64 found = x / period_ * table_.back() + table_[x % period_];
    for (int i = tabulated_; i < a && job_.primes[i] <= x; ++i)
      found -= (*this)(x / job_.primes[i], i);
    return found;
  }

 private:
  const CpuJob& job_;
  int tabulated_, period_;
  std::vector<int> table_;
};

}  // namespace

Execution legendre(const CpuJob& job) {
  const Phi phi(job);
  const int primes = static_cast<int>(job.primes.size());
  job.total = phi(job.first + job.count - 1, primes) - phi(job.first - 1, primes);
  return {.threads = 1};
}

}  // namespace gpulab::rough
