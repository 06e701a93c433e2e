// The convolution's picture and filter, and the check of each output pixel in double precision.
#pragma once

#include "gpu/device/cpu/host_array.h"
#include "gpu/experiments/convolution/ladder.h"

namespace gpulab::convolution {

class ConvolutionInstance final : public Instance {
 public:
  ConvolutionInstance(const Parameters& values, const Stop& stop);

  void takePixels(std::span<const std::uint32_t> pixels) override;
  std::vector<Matrix> inputs(const Variant& variant, const Stop& stop) override;
  std::span<std::byte> output(const Variant&) override { return out_.bytes(); }
  Extent extent() const override { return {width_, height_}; }
  Execution runOnCpu(const Variant& variant, const Stop& stop) override;
  Execution runOnDevice(const Variant& variant, const DeviceData& data, const Stop& stop) override;
  std::vector<Argument> arguments(const DeviceData& data) const override;
  Verdict check(const Variant& variant, const Stop& stop) override;
  std::vector<Matrix> inputMatrices() const override;
  Matrix outputMatrix() const override;

 private:
  double expectedAt(int row, int column) const;
  Mark markAt(int row, int column) const;

  int width_, height_;
  Filter filter_;
  cpu::HostArray<float> in_, out_;
  double tolerance_ = 0;
  bool copied_ = false, right_ = true;
};

}  // namespace gpulab::convolution
