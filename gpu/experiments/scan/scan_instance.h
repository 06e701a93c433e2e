// The scan's random input, and the prefix sums expected of it.
#pragma once

#include "gpu/device/cpu/host_array.h"
#include "gpu/experiments/scan/ladder.h"

namespace gpulab::scan {

class ScanInstance final : public Instance {
 public:
  ScanInstance(const Parameters& values, const Stop& stop);

  std::vector<Matrix> inputs(const Variant&, const Stop&) override { return inputMatrices(); }
  std::span<std::byte> output(const Variant&) override { return out_.bytes(); }
  std::size_t scratchBytes(const Variant& variant) const override {
    return scratchBytesOf(variant, count_);
  }
  Extent extent() const override { return {count_}; }
  Execution runOnCpu(const Variant& variant, const Stop& stop) override;
  Execution runOnDevice(const Variant& variant, const DeviceData& data, const Stop& stop) override;
  std::vector<Argument> arguments(const DeviceData& data) const override;
  Verdict check(const Variant& variant, const Stop& stop) override;
  std::vector<Matrix> inputMatrices() const override;
  Matrix outputMatrix() const override;

 private:
  int expectedAt(int cell) const { return copied_ ? in_[cell] : sums_[cell]; }

  int count_;
  cpu::HostArray<int> in_, out_, sums_;
  bool copied_ = false, right_ = true;
};

}  // namespace gpulab::scan
