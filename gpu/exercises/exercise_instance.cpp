#include "gpu/exercises/exercise_instance.h"

#include <QtEndian>
#include <cmath>

#include "gpu/experiments/hash.h"

namespace gpulab {
namespace {

std::uint32_t seededCell(const CustomTask::Array& array, std::uint64_t key) {
  const double share = static_cast<double>(mix(key) >> 40) * 0x1p-24;
  if (array.type == CellType::Float)
    return std::bit_cast<std::uint32_t>(
        static_cast<float>(std::lerp(array.low, array.high, share)));
  const auto values = static_cast<std::uint64_t>(array.high - array.low) + 1;
  return static_cast<std::uint32_t>(std::llround(array.low) + mix(key) % values);
}

}  // namespace

ExerciseInstance::ExerciseInstance(const CustomTask& task, const Parameters& size)
    : task_(task), size_(size) {
  const auto roomFor = [&](const CustomTask::Array& array) {
    const auto [columns, rows] = array.extentAt(size);
    return Cells(columns * rows);
  };
  for (const CustomTask::Array& array : task.inputs) {
    std::uint64_t key = mix(task.seed << 16 | std::ssize(inputs_));
    for (std::uint32_t& cell : inputs_.emplace_back(roomFor(array)))
      cell = seededCell(array, key++);
  }
  output_ = roomFor(task.output);
  const QByteArray stored = task.expected.value(asWords(size));
  expected_.resize(stored.size() / 4);
  if (!expected_.empty())
    qFromLittleEndian<quint32>(stored.constData(), std::ssize(expected_), expected_.data());
}

std::vector<Argument> ExerciseInstance::arguments(const DeviceData& data) const {
  if (task_.output.zeroed) data.output.buffer->fill({});
  std::vector<Argument> given;
  for (const auto& [type, name, pointer, constant] : task_.signature.parameters) {
    const auto input = std::ranges::find(task_.inputs, name, &CustomTask::Array::name);
    const double value = task_.values.value(name, size_[name].toDouble());
    if (pointer) {
      given.emplace_back(input == task_.inputs.end() ? data.output
                                                     : data.inputs[input - task_.inputs.begin()]);
    } else {
      given.emplace_back(type == "float" ? std::bit_cast<int>(static_cast<float>(value))
                                         : static_cast<int>(value));
    }
  }
  return given;
}

double ExerciseInstance::valueOf(std::uint32_t cell) const {
  if (task_.output.type == CellType::Float) return std::bit_cast<float>(cell);
  return std::bit_cast<int>(cell);
}

Mark ExerciseInstance::markAt(std::size_t index) const {
  const double found = valueOf(output_[index]);
  const double expected = expected_.empty() ? found : valueOf(expected_[index]);
  // Written this way round, a NaN fails.
  if (found == expected ||
      std::abs(found - expected) <= *task_.tolerance * std::max(1.0, std::abs(expected)))
    return Mark::Right;
  return output_[index] == poisonCell ? Mark::Unwritten : Mark::Wrong;
}

Verdict ExerciseInstance::check(const Variant&, const Stop&) {
  Verdict verdict{.cells = std::ssize(output_)};
  for (std::size_t i = 0; i < output_.size(); ++i) {
    verdict.wrong += markAt(i) == Mark::Wrong;
    verdict.unwritten += markAt(i) == Mark::Unwritten;
  }
  return verdict;
}

Matrix ExerciseInstance::matrixOf(const CustomTask::Array& array, const Cells& cells) const {
  const auto [columns, rows] = array.extentAt(size_);
  return {
      array.name, static_cast<int>(rows), static_cast<int>(columns),
      array.type, cells.data(),           array.extents.size() == 1 ? Layout::List : Layout::Grid};
}

std::vector<Matrix> ExerciseInstance::inputMatrices() const {
  std::vector<Matrix> matrices;
  for (const CustomTask::Array& array : task_.inputs)
    matrices.push_back(matrixOf(array, inputs_[matrices.size()]));
  return matrices;
}

Matrix ExerciseInstance::outputMatrix() const {
  Matrix matrix = matrixOf(task_.output, output_);
  const std::size_t columns = matrix.columns;
  matrix.markAt = [=, this](int row, int column) { return markAt(row * columns + column); };
  matrix.expectedAt = [=, this](int row, int column) {
    return expected_.empty() ? 0 : valueOf(expected_[row * columns + column]);
  };
  return matrix;
}

}  // namespace gpulab
