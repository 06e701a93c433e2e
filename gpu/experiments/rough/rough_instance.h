// The primes, divisibility tests and sieve patterns for one range, and the check of its count.
#pragma once

#include "gpu/experiments/rough/ladder.h"
#include "gpu/experiments/total.h"

namespace gpulab::rough {

class RoughInstance final : public Instance {
 public:
  explicit RoughInstance(const Parameters& values);

  std::vector<Matrix> inputs(const Variant& variant, const Stop& stop) override;
  std::span<std::byte> output(const Variant&) override { return total_.bytes(); }
  Execution runOnCpu(const Variant& variant, const Stop& stop) override;
  Execution runOnDevice(const Variant& variant, const DeviceData& data, const Stop& stop) override;
  std::vector<Argument> arguments(const DeviceData& data) const override;
  Extent extent() const override { return {count_}; }
  Verdict check(const Variant& variant, const Stop& stop) override;
  Matrix outputMatrix() const override { return total_.matrix(); }

 private:
  qint64 first_, count_;
  std::vector<int> primes_;
  int primeCount_;
  std::vector<quint64> tests_;  // For each prime, the Test of no_division.cu.
  Patterns patterns_;
  Total total_;
  std::optional<qint64> expected_;
};

}  // namespace gpulab::rough
