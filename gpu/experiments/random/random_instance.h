// The generator state that each variant starts from, and the check of its draws against the
// sequence that it should produce.
#pragma once

#include "gpu/device/cpu/host_array.h"
#include "gpu/experiments/random/ladder.h"

namespace gpulab::random {

class RandomInstance final : public Instance {
 public:
  explicit RandomInstance(const Parameters& values);

  std::vector<Matrix> inputs(const Variant& variant, const Stop& stop) override;
  std::span<std::byte> output(const Variant&) override { return out_.bytes(); }
  Execution runOnCpu(const Variant& variant, const Stop& stop) override;
  Execution runOnDevice(const Variant& variant, const DeviceData& data, const Stop& stop) override;
  std::vector<Argument> arguments(const DeviceData& data) const override;
  Extent extent() const override { return {order_.count}; }
  Verdict check(const Variant& variant, const Stop& stop) override;
  Matrix outputMatrix() const override;

 private:
  DrawRequest order_;
  Generator start_, given_;
  std::array<std::uint32_t, 96> window_{};
  std::array<Polynomial, 30> powers_{};
  cpu::HostArray<int> out_, expected_;
  std::optional<Sequence> expectedSequence_;
  bool right_ = true;
};

}  // namespace gpulab::random
