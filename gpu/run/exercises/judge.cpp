#include "gpu/run/exercises/judge.h"

#include "gpu/exercises/comparison.h"
#include "gpu/results/json_names.h"
#include "gpu/run/exercises/host_job.h"

namespace gpulab {
namespace {

// As text, since JSON has no NaN.
QString numberText(long double value, const compiler::ValueType& type) {
  if (!type.isWhole())
    return QString::number(static_cast<double>(value), 'g', type.partBytes() == 8 ? 16 : 10);
  return value < 0 ? QString::number(static_cast<qint64>(value))
                   : QString::number(static_cast<quint64>(value));
}

// The first wrong cell or, if there is none, the first unwritten one. A wrong value is the more
// useful to report.
std::optional<Fault> firstFaultIn(const CustomTask& task, const CustomTask::Array& array,
                                  const AnswerKey& key, const Case& given,
                                  const QByteArray& found) {
  const OutputComparison comparison(task, key, given, array.name, found);
  const compiler::ValueType type = key.types[array.name];
  const auto faultAt = [&](qint64 number, Cause cause, const Details& details) {
    const qint64 offset = number * type.partBytes();
    const QString part = type.parts > 1 ? QString(".") + "xyzw"[number % type.parts] : QString();
    return Fault{
        {.cause = cause,
         .details = details,
         .cell = QString::fromStdString(shapeOf(array, key, given.size).cellAt(offset)) + part},
        array.name,
        offset};
  };
  const auto valuesAt = [&](qint64 number) {
    return Details{{key::found, numberText(comparison.foundAt(number), type)},
                   {key::expected, numberText(comparison.expectedAt(number), type)}};
  };

  QList<qint64> unwritten;
  for (qint64 number = 0; number < comparison.numbers(); ++number) {
    const Mark mark = comparison.markAt(number);
    if (mark == Mark::Unwritten) unwritten << number;
    if (mark == Mark::Wrong) return faultAt(number, Cause::WrongCells, valuesAt(number));
  }
  if (unwritten.isEmpty()) return {};
  Details details = valuesAt(unwritten.first());
  details.insert({{key::count, unwritten.size()}, {key::cells, comparison.numbers()}});
  return faultAt(unwritten.first(), Cause::Unwritten, details);
}

std::optional<Problem> faultyCellsOf(const OutputComparison& comparison) {
  qint64 wrong = 0;
  qint64 unwritten = 0;
  for (qint64 number = 0; number < comparison.numbers(); ++number) {
    wrong += comparison.markAt(number) == Mark::Wrong;
    unwritten += comparison.markAt(number) == Mark::Unwritten;
  }
  if (wrong + unwritten == 0) return {};
  return Problem{
      Code::WrongCells,
      {{key::cells, comparison.numbers()}, {key::wrong, wrong}, {key::unwritten, unwritten}}};
}

// Converts to the 32-bit cells that the Data page draws, with a vector's components side by side.
Tile tileOf(const CustomTask::Array& array, const AnswerKey& key, const Parameters& size,
            const QByteArray& bytes, const OutputComparison* comparison = nullptr) {
  const compiler::ValueType type = key.types[array.name];
  const bool isInt = type.isWhole() && type.partBytes() <= 4;
  std::vector<std::uint32_t> cells;
  for (qsizetype at = 0; at < bytes.size(); at += type.partBytes()) {
    const long double value = type.read(bytes.constData() + at);
    cells.push_back(isInt ? static_cast<std::uint32_t>(static_cast<qint64>(value))
                          : std::bit_cast<std::uint32_t>(static_cast<float>(value)));
  }
  const auto [columns, rows] = array.extentAt(size, Exercise::mostCells);
  Matrix matrix{array.name,
                static_cast<int>(rows),
                static_cast<int>(columns * type.parts),
                isInt ? CellType::Int : CellType::Float,
                cells.data(),
                array.extents.size() == 1 ? Layout::List : Layout::Grid};
  if (comparison)
    matrix.markAt = [&](int row, int column) {
      return comparison->markAt(qint64{row} * matrix.columns + column);
    };
  return sampleTile(matrix, previewRegion(matrix), {});
}

}  // namespace

Judge judgeOf(const Exercise& exercise, const AnswerKey& key, const Case& given,
              const AttemptOptions& setting) {
  return [&](const Arrays& outputs) -> std::optional<Fault> {
    const CustomTask& task = *exercise.custom();
    std::optional<Finding> finding;
    if (!key.checker.isEmpty()) {
      // The checker has passed the reference's outputs already.
      if (outputs != given.expected) finding = rejectionOf(task, key, given, outputs, setting);
    } else if (exercise.form() == Exercise::Form::Program && !given.expected.isEmpty()) {
      finding = differenceInText(outputs[AnswerKey::printed], given.expected[AnswerKey::printed],
                                 task.tolerance);
    } else {
      for (const CustomTask::Array& array : task.outputs) {
        if (auto fault = firstFaultIn(task, array, key, given, outputs[array.name])) return fault;
      }
    }
    return finding ? std::optional(Fault{*finding}) : std::nullopt;
  };
}

bool isWaived(const Exercise& exercise, const Finding& finding) {
  return std::ranges::any_of(exercise.waivers, [&](const Exercise::Waiver& waiver) {
    return waiver.kind == json::nameOf(finding.kind()) &&
           (waiver.array.isEmpty() || finding.cell.section('[', 0, 0) == waiver.array);
  });
}

sim::Shape shapeOf(const CustomTask::Array& array, const AnswerKey& key, const Parameters& size) {
  const auto [columns, rows] = array.extentAt(size, Exercise::mostTimedCells);
  const compiler::ValueType type = key.types[array.name];
  sim::Shape shape{array.name.toStdString(),
                   {columns},
                   type.bytes,
                   type.number == compiler::ValueType::Number::Floating && type.parts == 1};
  if (array.extents.size() > 1) shape.extents = {rows, columns};
  return shape;
}

Report dataOf(const CustomTask& task, const AnswerKey& key, const Case& given,
              const Attempt& attempt) {
  Result result{.variant = userVariant().id, .device = "sim", .source = Source::Simulated};
  for (const CustomTask::Array& array : task.outputs) {
    if (!key.types[array.name].isNumber() || !attempt.outputs.contains(array.name)) continue;
    const OutputComparison comparison(task, key, given, array.name, attempt.outputs[array.name]);
    const Tile tile = tileOf(array, key, given.size, attempt.outputs[array.name],
                             key.checker.isEmpty() ? &comparison : nullptr);
    if (!result.output || (result.output->marks.isEmpty() && !tile.marks.isEmpty()))
      result.output = tile;
    if (!attempt.check.clean() && !result.reason && key.checker.isEmpty())
      result.reason = faultyCellsOf(comparison);
  }
  if (!result.output) return {};
  result.log = attempt.check.log;
  if (!attempt.check.clean()) {
    result.reason = result.reason.value_or(Problem{Code::Faulty});
    result.status = Status::Wrong;
  }

  Report report{{}, given.size, {}, {result}};
  for (const CustomTask::Array& array : task.inputs) {
    if (key.types[array.name].isNumber())
      report.inputs << tileOf(array, key, given.size, given.inputs[array.name]);
  }
  return report;
}

}  // namespace gpulab
