#include "gpu/experiments/matmul/matmul_instance.h"

#include "gpu/experiments/hash.h"
#include "gpu/required.h"

namespace gpulab::matmul {
namespace {

cpu::HostArray<float> generate(const Parameters& values, int rows, int columns, std::uint64_t seed,
                               const Stop& stop) {
  const bool counting = values["input"] == "counting";
  return {std::int64_t{rows} * columns, stop, [=](std::int64_t i) {
            if (counting) return static_cast<float>(i);
            return static_cast<float>(mix(seed << 32 | i) >> 40) * 0x1p-23F - 1;
          }};
}

// Rounds to nearest, ties to even.
std::uint16_t toBf16(float value) {
  const auto bits = std::bit_cast<std::uint32_t>(value);
  return (bits + 0x7FFF + (bits >> 16 & 1)) >> 16;
}

// How many rows of C one launch may compute without tripping the display's watchdog. The FLOP
// budgets are about a third of a second for one multiprocessor of a slow laptop GPU.
int rowsPerLaunch(const Variant& variant, const DeviceInfo& device, int n, int k) {
  // These variants finish even the largest product in a fraction of a second.
  if (takesBf16(variant) || variant.onlyThatCapability) return std::numeric_limits<int>::max();
  const bool textbook = variant.id == "naive" || variant.id == "tiled";
  const double flops = (textbook ? 2.5e9 : 2e10) * device.computeUnits;
  constexpr int tallestBlock = 128;
  return tallestBlock * static_cast<int>(std::clamp(flops / 2 / n / k / tallestBlock, 1.0, 1e6));
}

}  // namespace

MatmulInstance::MatmulInstance(const Parameters& values, const Stop& stop)
    : m_(values["m"].toInt()),
      n_(values["n"].toInt()),
      k_(values["k"].toInt()),
      tile_(values["tile"].toInt()),
      a_(generate(values, m_, k_, 1, stop)),
      b_(generate(values, k_, n_, 2, stop)),
      c_(std::int64_t{m_} * n_),
      reference_(cpuJob(stop)) {}

std::vector<Matrix> MatmulInstance::inputs(const Variant& variant, const Stop& stop) {
  if (!takesBf16(variant)) return inputMatrices();
  const std::int64_t pitch = bf16Pitch(k_);
  if (!bRounded_) {
    aRounded_.emplace(m_ * pitch, stop, [&](std::int64_t i) {
      return toBf16(i % pitch < k_ ? a_[i / pitch * k_ + i % pitch] : 0);
    });
    bRounded_.emplace(n_ * pitch, stop, [&](std::int64_t i) {
      return toBf16(i % pitch < k_ ? b_[i % pitch * n_ + i / pitch] : 0);
    });
  }
  return {listOf("a", required(aRounded_).cells()), listOf("b", required(bRounded_).cells())};
}

std::size_t MatmulInstance::scratchBytes(const Variant& variant) const {
  return scratchBytesOf(variant, m_, n_, k_);
}

Execution MatmulInstance::runOnCpu(const Variant& variant, const Stop& stop) {
  return stepOf(ladder(), variant).onCpu(cpuJob(stop));
}

Execution MatmulInstance::runOnDevice(const Variant& variant, const DeviceData& data,
                                      const Stop& stop) {
  const int panel = rowsPerLaunch(variant, data.device.info(), n_, k_);
  std::optional<Execution> first;
  inLaunches(data, m_, panel, stop, [&](int top, int rows) {
    const Execution execution = stepOf(ladder(), variant)
                                    .onGpu({.device = data.device,
                                            .a = {data.inputs[0].buffer, sizeof(float) * top * k_},
                                            .b = data.inputs[1],
                                            .c = {data.output.buffer, sizeof(float) * top * n_},
                                            .m = rows,
                                            .n = n_,
                                            .k = k_,
                                            .tile = tile_,
                                            .source = variant.source,
                                            .scratch = data.scratch});
    if (!first) first = execution;
  });
  return required(first);
}

std::vector<Argument> MatmulInstance::arguments(const DeviceData& data) const {
  return {data.inputs[0], data.inputs[1], data.output, m_, n_, k_};
}

Verdict MatmulInstance::check(const Variant& variant, const Stop& stop) {
  inputRounding_ = variant.reducedPrecision == "BF16" ? 0x1p-8 : 0;
  Verdict verdict = reference_.check(c_.data(), inputRounding_, stop);
  right_ = verdict.right();
  return verdict;
}

std::vector<Matrix> MatmulInstance::inputMatrices() const {
  return {{"a", m_, k_, CellType::Float, a_.data()}, {"b", k_, n_, CellType::Float, b_.data()}};
}

Matrix MatmulInstance::outputMatrix() const {
  Matrix matrix{"c", m_, n_, CellType::Float, c_.data()};
  if (!right_) {
    matrix.expectedAt = [this](int row, int column) { return reference_.exact(row, column); };
    matrix.markAt = [this](int row, int column) {
      return reference_.mark(c_.data(), row, column, inputRounding_);
    };
  }
  return matrix;
}

}  // namespace gpulab::matmul
