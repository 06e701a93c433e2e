#include "gpu/experiments/convolution/convolution_instance.h"

#include "gpu/experiments/cell_check.h"
#include "gpu/experiments/convolution/pictures.h"
#include "gpu/experiments/hash.h"

namespace gpulab::convolution {

// A little grain makes every pixel differ from its neighbours, so that a wrong one shows.
ConvolutionInstance::ConvolutionInstance(const Parameters& values, const Stop& stop)
    : width_(values["width"].toInt()),
      height_(values["height"].toInt()),
      filter_(filterNamed(values["input"] == "random" ? "random" : values["filter"])),
      in_(std::int64_t{width_} * height_, stop,
          [this](std::int64_t i) {
            const auto [row, column] = std::div(static_cast<int>(i), width_);
            return 0.9F * sceneAt((column + 0.5F) / width_, (row + 0.5F) / height_) +
                   static_cast<float>(mix(i) % 1024) / 10240;
          }),
      out_(in_.size()) {
  // Each of 25 additions may round by 2^-24 of a partial sum, and no pixel is brighter than 1.
  for (const float weight : filter_) tolerance_ += 27 * 0x1p-24 * std::abs(weight);
}

// Converts to grey with the Rec. 601 luma weights, blended over a white background.
void ConvolutionInstance::takePixels(std::span<const std::uint32_t> pixels) {
  std::ranges::transform(pixels, in_.data(), [](std::uint32_t pixel) {
    const auto part = [&](int shift) { return static_cast<float>(pixel >> shift & 255) / 255; };
    return std::lerp(1.0F, 0.299F * part(16) + 0.587F * part(8) + 0.114F * part(0), part(24));
  });
}

std::vector<Matrix> ConvolutionInstance::inputs(const Variant& variant, const Stop&) {
  copied_ = variant.role == Role::Ceiling;
  return inputMatrices();
}

Execution ConvolutionInstance::runOnCpu(const Variant& variant, const Stop& stop) {
  return stepOf(ladder(), variant).onCpu({in_.data(), filter_, out_.data(), width_, height_, stop});
}

Execution ConvolutionInstance::runOnDevice(const Variant& variant, const DeviceData& data,
                                           const Stop&) {
  return stepOf(ladder(), variant)
      .onGpu({data.device, data.inputs[0], data.inputs[1], data.output, filter_, width_, height_,
              variant.source});
}

std::vector<Argument> ConvolutionInstance::arguments(const DeviceData& data) const {
  return {data.inputs[0], data.inputs[1], data.output, width_, height_};
}

double ConvolutionInstance::expectedAt(int row, int column) const {
  if (copied_) return in_[row * width_ + column];
  double sum = 0;
  for (int y = std::max(0, row - radius); y <= std::min(height_ - 1, row + radius); ++y) {
    for (int x = std::max(0, column - radius); x <= std::min(width_ - 1, column + radius); ++x)
      sum += double{filter_[(y - row + radius) * side + x - column + radius]} * in_[y * width_ + x];
  }
  return sum;
}

Mark ConvolutionInstance::markAt(int row, int column) const {
  const float found = out_[row * width_ + column];
  if (std::abs(found - expectedAt(row, column)) <= tolerance_) return Mark::Right;
  return std::bit_cast<std::uint32_t>(found) == poisonCell ? Mark::Unwritten : Mark::Wrong;
}

Verdict ConvolutionInstance::check(const Variant& variant, const Stop& stop) {
  copied_ = variant.role == Role::Ceiling;
  Verdict verdict = checkCells(out_.size(), stop,
                               [this](int cell) { return markAt(cell / width_, cell % width_); });
  verdict.answer = QString::number(out_[height_ / 2 * width_ + width_ / 2], 'f', 4);
  right_ = verdict.right();
  return verdict;
}

std::vector<Matrix> ConvolutionInstance::inputMatrices() const {
  return {{"in", height_, width_, CellType::Float, in_.data()},
          {"filter", side, side, CellType::Float, filter_.data()}};
}

Matrix ConvolutionInstance::outputMatrix() const {
  Matrix matrix{"out", height_, width_, CellType::Float, out_.data()};
  if (right_) return matrix;
  matrix.markAt = [this](int row, int column) { return markAt(row, column); };
  matrix.expectedAt = [this](int row, int column) { return expectedAt(row, column); };
  return matrix;
}

}  // namespace gpulab::convolution
