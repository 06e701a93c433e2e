// The histogram's input bytes (uniform, skewed or all equal), and the counts expected of them.
#pragma once

#include "gpu/device/cpu/host_array.h"
#include "gpu/experiments/histogram/ladder.h"

namespace gpulab::histogram {

class HistogramInstance final : public Instance {
 public:
  HistogramInstance(const Parameters& values, const Stop& stop);

  std::vector<Matrix> inputs(const Variant&, const Stop&) override { return inputMatrices(); }
  std::span<std::byte> output(const Variant&) override {
    return std::as_writable_bytes(std::span(bins_));
  }
  Extent extent() const override { return {count_}; }
  Execution runOnCpu(const Variant& variant, const Stop& stop) override;
  Execution runOnDevice(const Variant& variant, const DeviceData& data, const Stop& stop) override;
  std::vector<Argument> arguments(const DeviceData& data) const override;
  Verdict check(const Variant& variant, const Stop& stop) override;
  std::vector<Matrix> inputMatrices() const override;
  Matrix outputMatrix() const override;

 private:
  int count_;
  cpu::HostArray<std::uint8_t> bytes_;  // Padded to whole words.
  Bins bins_{}, expected_{};
};

}  // namespace gpulab::histogram
