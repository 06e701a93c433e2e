#include "gpu/experiments/histogram/histogram_instance.h"

#include "gpu/experiments/cell_check.h"
#include "gpu/experiments/hash.h"

namespace gpulab::histogram {
namespace {

// Skewed bytes are like a dark photograph's: half are 0, and the rest thin out towards 255.
cpu::HostArray<std::uint8_t> bytesFor(const Parameters& values, const Stop& stop) {
  const bool isUniform = values["data"] == "uniform";
  const bool isSkewed = values["data"] == "skewed";
  return {std::int64_t{4} * blocksToCover(values["count"].toInt(), 4), stop,
          [=](std::int64_t i) -> std::uint8_t {
            const std::uint64_t bits = mix(i);
            if (isUniform) return bits & 255;
            if (!isSkewed) return 42;
            return (bits >> 16 & 1) * (bits & 255) * (bits >> 8 & 255) / 255;
          }};
}

}  // namespace

HistogramInstance::HistogramInstance(const Parameters& values, const Stop& stop)
    : count_(values["count"].toInt()), bytes_(bytesFor(values, stop)) {
  for (int i = 0; i < count_; ++i) {
    if (i % cpu::cellGrain == 0) throwIfStopped(stop);
    ++expected_[bytes_[i]];
  }
}

Execution HistogramInstance::runOnCpu(const Variant& variant, const Stop& stop) {
  return stepOf(ladder(), variant).onCpu({bytes_.cells().first(count_), bins_, stop});
}

// The library clears the bins by itself.
Execution HistogramInstance::runOnDevice(const Variant& variant, const DeviceData& data,
                                         const Stop& stop) {
  if (variant.role != Role::Library) data.output.buffer->fill({});
  return stepOf(ladder(), variant).onGpu({data, count_, variant.source, stop});
}

std::vector<Argument> HistogramInstance::arguments(const DeviceData& data) const {
  data.output.buffer->fill({});
  return {data.inputs[0], count_, data.output};
}

Verdict HistogramInstance::check(const Variant&, const Stop& stop) {
  Verdict verdict =
      checkCells(binCount, stop, [this](int bin) { return markOfInt(bins_[bin], expected_[bin]); });
  qint64 sum = 0;
  for (int bin = 0; bin < binCount; ++bin) sum += qint64{bin} * bins_[bin];
  verdict.answer = QString::number(sum);
  return verdict;
}

std::vector<Matrix> HistogramInstance::inputMatrices() const {
  return {listOf("bytes", bytes_.cells())};
}

Matrix HistogramInstance::outputMatrix() const {
  Matrix matrix = listOf("bins", std::span(bins_));
  if (bins_ == expected_) return matrix;
  matrix.markAt = [this](int, int bin) { return markOfInt(bins_[bin], expected_[bin]); };
  matrix.expectedAt = [this](int, int bin) { return expected_[bin]; };
  return matrix;
}

}  // namespace gpulab::histogram
