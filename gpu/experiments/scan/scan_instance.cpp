#include "gpu/experiments/scan/scan_instance.h"

#include "gpu/experiments/cell_check.h"
#include "gpu/experiments/hash.h"

namespace gpulab::scan {

// Cells below 8 keep the sum of the longest input inside an int.
ScanInstance::ScanInstance(const Parameters& values, const Stop& stop)
    : count_(values["count"].toInt()),
      in_(count_, stop, [](std::int64_t i) { return static_cast<int>(mix(i) % 8); }),
      out_(count_),
      sums_(count_) {
  for (int i = 0, sum = 0; i < count_; ++i) {
    if (i % cpu::cellGrain == 0) throwIfStopped(stop);
    sums_[i] = sum += in_[i];
  }
}

Execution ScanInstance::runOnCpu(const Variant& variant, const Stop& stop) {
  return stepOf(ladder(), variant).onCpu({in_.cells(), out_.data(), stop});
}

Execution ScanInstance::runOnDevice(const Variant& variant, const DeviceData& data, const Stop&) {
  return stepOf(ladder(), variant)
      .onGpu({data.device, data.inputs[0], data.output, data.scratch, count_, variant.source});
}

std::vector<Argument> ScanInstance::arguments(const DeviceData& data) const {
  return {data.inputs[0], data.output, count_};
}

Verdict ScanInstance::check(const Variant& variant, const Stop& stop) {
  copied_ = variant.role == Role::Ceiling;
  Verdict verdict = checkCells(
      count_, stop, [this](int cell) { return markOfInt(out_[cell], expectedAt(cell)); });
  verdict.answer = QString::number(out_[count_ - 1]);
  right_ = verdict.right();
  return verdict;
}

std::vector<Matrix> ScanInstance::inputMatrices() const { return {listOf("in", in_.cells())}; }

Matrix ScanInstance::outputMatrix() const {
  Matrix matrix = listOf("out", out_.cells());
  if (right_) return matrix;
  matrix.markAt = [this](int, int cell) { return markOfInt(out_[cell], expectedAt(cell)); };
  matrix.expectedAt = [this](int, int cell) { return expectedAt(cell); };
  return matrix;
}

}  // namespace gpulab::scan
