#include "gpu/run/relabel.h"

#include <cfloat>

#include "gpu/experiments/hash.h"
#include "gpu/required.h"

namespace gpulab {
namespace {

constexpr int largestSpelledOut = 32;

QString rowsOf(const Tile& tile) {
  QString text;
  for (qsizetype i = 0; i < tile.cells.size(); ++i) {
    if (i > 0) text += i % tile.columns == 0 ? '\n' : ' ';
    text += tile.mark(i) == Mark::Unwritten ? "0"
            : tile.type == CellType::Colour ? QString("#%1").arg(tile.cells[i], 8, 16, QChar('0'))
                                            : tile.texts[i];
  }
  return text;
}

}  // namespace

bool takesMatrix(const Experiment& experiment) {
  return std::ranges::any_of(experiment.parameters, [](const Parameter& each) {
    return std::ranges::count(each.choices, "own", &Choice::value) > 0;
  });
}

Parameters withMatrix(const Experiment& experiment, const Parameters& values,
                      const UserMatrix& matrix) {
  return experiment.change(values, {{"input", "own"},
                                    {"width", QString::number(matrix.columns)},
                                    {"height", QString::number(matrix.rows)}});
}

Tile relabelled(Tile indices, const UserMatrix& matrix) {
  indices.type = matrix.isPicture() ? CellType::Colour : CellType::Float;
  for (std::uint32_t& cell : indices.cells) {
    const bool known = cell < matrix.cells.size();
    if (matrix.isPicture()) {
      if (known) cell = matrix.cells[cell];
      continue;
    }
    const QByteArrayView number = known ? matrix.numberAt(cell) : "?";
    indices.texts << QString::fromLatin1(number);
    if (known)
      cell = std::bit_cast<std::uint32_t>(
          static_cast<float>(std::clamp<double>(number.toDouble(), -FLT_MAX, FLT_MAX)));
  }
  return indices;
}

Relabeller::Relabeller(const Experiment& experiment, const Parameters& values,
                       const UserMatrix* matrix)
    : matrix_(usesUserMatrix(values) && !experiment.takesPixels ? matrix : nullptr) {
  if (!usesUserMatrix(values)) return;
  if (!matrix || matrix->rows != values["height"].toInt() ||
      matrix->columns != values["width"].toInt())
    throw Error(Code::NoMatrix);
  if (experiment.takesPixels && !matrix->isPicture())
    throw Error(Code::NoMatrix, {{key::experiment, experiment.id}});
  for (const char digit : matrix->digits) checksum_ = checksum_ * 131 + digit;
  for (const std::uint32_t cell : matrix->cells) checksum_ = mix(checksum_ ^ cell);
}

Report Relabeller::operator()(Report report) const {
  if (!matrix_) return report;
  for (Tile& input : report.inputs) input = relabelled(input, *matrix_);
  for (Result& result : report.results) {
    if (!result.output) continue;
    result.output = relabelled(*result.output, *matrix_);
    const auto placed = result.answer.toULongLong(nullptr, 16);
    result.answer = std::max(matrix_->rows, matrix_->columns) <= largestSpelledOut
                        ? rowsOf(*result.output)
                        : QString::number(mix(placed ^ checksum_), 16).rightJustified(16, '0');
  }
  return report;
}

TileRequest wholeOutputOf(const Report& report, const Result& result,
                          const std::shared_ptr<const UserMatrix>& input) {
  const Tile& preview = required(result.output);
  return {report.experiment,
          report.parameters,
          result.device,
          result.variant,
          preview.matrix,
          {{0, preview.rows}, {0, preview.columns}},
          experimentNamed(report.experiment).takesPixels ? input : nullptr};
}

UserMatrix greyPictureOf(const Tile& whole) {
  UserMatrix picture{whole.rows, whole.columns};
  for (qsizetype i = 0; i < whole.cells.size(); ++i)
    picture.cells.push_back(greyPixel(whole.value(i)));
  return picture;
}

UserMatrix matrixOf(const Tile& whole, const UserMatrix* indexed) {
  UserMatrix matrix{whole.rows, whole.columns};
  if (indexed) {
    matrix.separator = indexed->separator;
    matrix.decimalComma = indexed->decimalComma;
    matrix.digits.reserve(indexed->digits.size());
  }
  matrix.cells.reserve(whole.cells.size());
  for (qsizetype i = 0; i < whole.cells.size(); ++i) {
    const std::uint32_t cell = whole.cells[i];
    if (indexed ? indexed->isPicture() : whole.type == CellType::Colour) {
      matrix.cells.push_back(indexed ? indexed->cells[cell] : cell);
      continue;
    }
    if (indexed) {
      matrix.digits += indexed->numberAt(cell);
    } else if (whole.texts.isEmpty()) {
      matrix.digits += QByteArray::number(whole.value(i), 'g', 10);
    } else {
      matrix.digits += whole.texts[i].toLatin1();
    }
    matrix.cells.push_back(matrix.digits.size());
  }
  return matrix;
}

}  // namespace gpulab
