#pragma once

#include "gpu/exercises/exercise.h"

namespace gpulab {

// An exercise at one size. Until the expected output is known, any number passes.
class ExerciseInstance final : public Instance {
 public:
  ExerciseInstance(const CustomTask& task, const Parameters& size);

  std::vector<Matrix> inputs(const Variant&, const Stop&) override { return inputMatrices(); }
  std::span<std::byte> output(const Variant&) override {
    return std::as_writable_bytes(std::span(output_));
  }
  // It has no ladder.
  Execution runOnCpu(const Variant&, const Stop&) override { throw Error(Code::NeedsGpu); }
  Execution runOnDevice(const Variant&, const DeviceData&, const Stop&) override {
    throw Error(Code::NeedsGpu);
  }
  std::vector<Argument> arguments(const DeviceData& data) const override;
  Extent extent() const override { return task_.covered.extentAt(size_); }
  Verdict check(const Variant& variant, const Stop& stop) override;
  std::vector<Matrix> inputMatrices() const override;
  Matrix outputMatrix() const override;

 private:
  using Cells = std::vector<std::uint32_t>;

  Matrix matrixOf(const CustomTask::Array& array, const Cells& cells) const;
  double valueOf(std::uint32_t cell) const;
  Mark markAt(std::size_t index) const;

  const CustomTask& task_;
  Parameters size_;
  std::vector<Cells> inputs_;
  Cells output_, expected_;
};

}  // namespace gpulab
