// The transpose's input (counting, random or the 5×5 puzzle), and the exact check of its output.
#pragma once

#include "gpu/device/cpu/host_array.h"
#include "gpu/experiments/transpose/ladder.h"

namespace gpulab::transpose {

constexpr int puzzleSide = 5;

class TransposeInstance final : public Instance {
 public:
  TransposeInstance(const Parameters& values, const Stop& stop);

  std::vector<Matrix> inputs(const Variant& variant, const Stop& stop) override;
  std::span<std::byte> output(const Variant&) override { return out_.bytes(); }
  Execution runOnCpu(const Variant& variant, const Stop& stop) override;
  Execution runOnDevice(const Variant& variant, const DeviceData& data, const Stop& stop) override;
  std::vector<Argument> arguments(const DeviceData& data) const override;
  Extent extent() const override { return {width_, height_}; }
  Verdict check(const Variant& variant, const Stop& stop) override;
  std::vector<Matrix> inputMatrices() const override;
  Matrix outputMatrix() const override;

 private:
  int inputCell(std::int64_t index) const;
  int expectedAt(std::int64_t row, std::int64_t column) const;
  Mark markAt(int row, int column) const;
  int outputRows() const { return transposed_ ? width_ : height_; }
  int outputColumns() const { return transposed_ ? height_ : width_; }
  QString outputAsText() const;

  int width_, height_;
  Dim3 block_;
  bool puzzle_, seeded_;
  cpu::HostArray<int> in_, out_;
  std::optional<cpu::HostArray<int>> inAsFloats_;
  bool transposed_ = true;
  bool right_ = true;
};

}  // namespace gpulab::transpose
