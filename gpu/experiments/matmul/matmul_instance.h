// The matrices of one multiply, their BF16 copies, and the reference that checks the product.
#pragma once

#include "gpu/experiments/matmul/reference.h"

namespace gpulab::matmul {

class MatmulInstance final : public Instance {
 public:
  MatmulInstance(const Parameters& values, const Stop& stop);

  std::vector<Matrix> inputs(const Variant& variant, const Stop& stop) override;
  std::span<std::byte> output(const Variant&) override { return c_.bytes(); }
  std::size_t scratchBytes(const Variant& variant) const override;
  Execution runOnCpu(const Variant& variant, const Stop& stop) override;
  Execution runOnDevice(const Variant& variant, const DeviceData& data, const Stop& stop) override;
  std::vector<Argument> arguments(const DeviceData& data) const override;
  Extent extent() const override { return {n_, m_}; }
  Verdict check(const Variant& variant, const Stop& stop) override;
  std::vector<Matrix> inputMatrices() const override;
  Matrix outputMatrix() const override;

 private:
  CpuJob cpuJob(const Stop& stop) const {
    return {a_.data(), b_.data(), c_.data(), m_, n_, k_, stop};
  }

  int m_, n_, k_, tile_;
  cpu::HostArray<float> a_, b_, c_;
  std::optional<cpu::HostArray<std::uint16_t>> aRounded_, bRounded_;
  Reference reference_;
  double inputRounding_ = 0;
  bool right_ = true;
};

}  // namespace gpulab::matmul
