#include "gpu/experiments/transpose/transpose_instance.h"

#include <array>
#include <atomic>

#include "gpu/experiments/hash.h"

namespace gpulab::transpose {
namespace {

constexpr std::array puzzle{6, 9, 8, 5, 9,  //
                            2, 4, 1, 8, 3,  //
                            9, 3, 8, 7, 8,  //
                            6, 8, 9, 4, 1,  //
                            1, 7, 6, 1, 5};

// cuBLAS geam takes floats and multiplies them by one, and a small int's bits are a denormal float,
// which may not survive that. Adding this offset makes every cell a normal float. Converting to
// float instead would round the cells above 2^24.
constexpr std::uint32_t smallestNormalFloat = 0x00800000;

constexpr int unwritten = std::bit_cast<int>(poisonCell);
int shown(int cell) { return cell == unwritten ? 0 : cell; }

}  // namespace

TransposeInstance::TransposeInstance(const Parameters& values, const Stop& stop)
    : width_(values["width"].toInt()),
      height_(values["height"].toInt()),
      block_{values["block_width"].toInt(), values["block_height"].toInt()},
      puzzle_(values["input"] == "puzzle"),
      seeded_(values["input"] == "random"),
      in_(std::int64_t{width_} * height_, stop, [this](std::int64_t i) { return inputCell(i); }),
      out_(in_.size()) {}

int TransposeInstance::inputCell(std::int64_t index) const {
  if (seeded_) return static_cast<int>(mix(index) % 1'000'000);
  return puzzle_ ? puzzle[index] : static_cast<int>(index);
}

std::vector<Matrix> TransposeInstance::inputs(const Variant& variant, const Stop& stop) {
  transposed_ = variant.role != Role::Ceiling;
  if (variant.role != Role::Library) {
    inAsFloats_.reset();
    return inputMatrices();
  }
  inAsFloats_.emplace(in_.size(), stop,
                      [this](std::int64_t i) { return in_[i] + smallestNormalFloat; });
  return {{"in", height_, width_, CellType::Float, inAsFloats_->data()}};
}

Execution TransposeInstance::runOnCpu(const Variant& variant, const Stop& stop) {
  return stepOf(ladder(), variant).onCpu({in_.data(), out_.data(), width_, height_, stop});
}

Execution TransposeInstance::runOnDevice(const Variant& variant, const DeviceData& data,
                                         const Stop&) {
  return stepOf(ladder(), variant)
      .onGpu({data.device, data.inputs[0], data.output, width_, height_, block_, variant.source});
}

std::vector<Argument> TransposeInstance::arguments(const DeviceData& data) const {
  return {data.inputs[0], data.output, width_, height_};
}

int TransposeInstance::expectedAt(std::int64_t row, std::int64_t column) const {
  return inputCell(transposed_ ? column * width_ + row : row * width_ + column);
}

Mark TransposeInstance::markAt(int row, int column) const {
  const std::int64_t at = std::int64_t{row} * outputColumns() + column;
  if (out_[at] == expectedAt(row, column)) return Mark::Right;
  return out_[at] == unwritten ? Mark::Unwritten : Mark::Wrong;
}

Verdict TransposeInstance::check(const Variant& variant, const Stop& stop) {
  transposed_ = variant.role != Role::Ceiling;
  const int columns = outputColumns();
  const std::uint32_t offset = variant.role == Role::Library ? smallestNormalFloat : 0;
  std::atomic<qint64> wrong = 0;
  std::atomic<qint64> missing = 0;
  std::atomic<std::uint64_t> checksum = 0;
  cpu::parallelFor(outputRows(), 1 + cpu::cellGrain / columns, stop, [&](int top, int bottom) {
    qint64 wrongHere = 0;
    qint64 missingHere = 0;
    std::uint64_t sum = 0;
    for (int row = top; row < bottom; ++row) {
      for (int column = 0; column < columns; ++column) {
        const std::int64_t at = std::int64_t{row} * columns + column;
        if (offset != 0 && out_[at] != unwritten) out_[at] = static_cast<int>(out_[at] - offset);
        const Mark mark = markAt(row, column);
        wrongHere += mark == Mark::Wrong;
        missingHere += mark == Mark::Unwritten;
        sum += mix(at << 32 | static_cast<std::uint32_t>(shown(out_[at])));
      }
    }
    wrong += wrongHere;
    missing += missingHere;
    checksum += sum;
  });

  const bool small = width_ <= 32 && height_ <= 32;
  Verdict verdict{out_.size(), wrong, missing,
                  small ? outputAsText() : QString::number(checksum, 16).rightJustified(16, '0')};
  right_ = verdict.right();
  return verdict;
}

QString TransposeInstance::outputAsText() const {
  QString text;
  for (std::int64_t at = 0; at < out_.size(); ++at) {
    if (at > 0) text += at % outputColumns() == 0 ? '\n' : ' ';
    text += QString::number(shown(out_[at]));
  }
  return text;
}

std::vector<Matrix> TransposeInstance::inputMatrices() const {
  return {{"in", height_, width_, CellType::Int, in_.data()}};
}

Matrix TransposeInstance::outputMatrix() const {
  Matrix matrix{"out", outputRows(), outputColumns(), CellType::Int, out_.data()};
  if (right_) return matrix;
  matrix.markAt = [this](int row, int column) { return markAt(row, column); };
  matrix.expectedAt = [this](int row, int column) { return expectedAt(row, column); };
  return matrix;
}

}  // namespace gpulab::transpose
