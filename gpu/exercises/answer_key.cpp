#include "gpu/exercises/answer_key.h"

#include <QCborArray>
#include <QCborMap>

#include "gpu/compiler/host_code.h"
#include "gpu/experiments/hash.h"

namespace gpulab {
namespace {

long double seededValue(const std::pair<double, double>& range, bool isWhole, std::uint64_t key) {
  const auto [low, high] = range;
  if (!isWhole) return std::lerp(low, high, static_cast<double>(mix(key) >> 40) * 0x1p-24);
  const auto values = static_cast<std::uint64_t>(high - low) + 1;
  return std::llround(low) + static_cast<qint64>(mix(key) % values);
}

template <typename Value>
QCborMap packedMap(const QMap<QString, Value>& values) {
  QCborMap map;
  for (const auto& [name, value] : values.asKeyValueRange()) map[name] = value;
  return map;
}

template <typename Value>
QMap<QString, Value> unpackedMap(const QCborValue& packed) {
  QMap<QString, Value> values;
  for (const auto& [name, value] : packed.toMap())
    values[name.toString()] = value.toVariant().template value<Value>();
  return values;
}

// A file that was cut short or edited must not be read past its arrays' ends.
void fillFromCopy(const Exercise& exercise, const AnswerKey& key, Case& stored) {
  const CustomTask& task = *exercise.custom();
  if (exercise.form() == Exercise::Form::Program) return;
  QByteArray outputs = exercise.storedOutputs.value(settingsText(stored.size));
  qint64 total = 0;
  for (const CustomTask::Array& array : task.outputs) {
    stored.expected[array.name] = outputs.mid(total, key.bytesOf(array, stored.size));
    total += key.bytesOf(array, stored.size);
  }
  if (total != outputs.size()) throw Error(Code::NoReference);
  if (stored.inputs.isEmpty()) stored.inputs = key.seededInputs(task, stored.size, task.seed);
  for (const CustomTask::Array& array : task.inputs) {
    if (stored.inputs.value(array.name).size() != key.bytesOf(array, stored.size))
      throw Error(Code::NoReference);
  }
}

}  // namespace

qint64 AnswerKey::cellsOf(const CustomTask::Array& array, const Parameters& size) const {
  const auto [columns, rows] = array.extentAt(size, Exercise::mostTimedCells);
  return columns * rows;
}

Arrays AnswerKey::seededInputs(const CustomTask& task, const Parameters& size, qint64 seed) const {
  Arrays inputs;
  for (const CustomTask::Array& array : task.inputs) {
    std::uint64_t key = mix(seed << 16 | inputs.size());
    const compiler::ValueType type = types[array.name];
    QByteArray& cells = inputs[array.name] = QByteArray(bytesOf(array, size), 0);
    for (qsizetype at = 0; array.range && type.isNumber() && at < cells.size();
         at += type.partBytes())
      type.write(cells.data() + at, seededValue(*array.range, type.isWhole(), key++));
  }
  return inputs;
}

QByteArray AnswerKey::contentsOf(const CustomTask& task, const CustomTask::Array& array,
                                 const Case& given) const {
  if (task.input(array.name)) return given.inputs[array.name];
  return {bytesOf(array, given.size), array.zeroed ? '\0' : unwrittenByte};
}

QByteArray AnswerKey::packed(const Exercise& exercise) const {
  const CustomTask* task = exercise.custom();
  QCborMap root, storedTypes, byCase;
  for (const auto& [name, type] : types.asKeyValueRange()) {
    if (!type.isNumber() || task->isVariable(name))
      storedTypes[name] = QCborArray{type.name, type.bytes};
  }
  for (const Case& each : cases) {
    QCborMap parts;
    if (task && !task->generator.isEmpty()) parts[QLatin1String("inputs")] = packedMap(each.inputs);
    if (exercise.form() == Exercise::Form::Program)
      parts[QLatin1String("expected")] = packedMap(each.expected);
    if (!each.slack.isEmpty()) parts[QLatin1String("slack")] = packedMap(each.slack);
    if (!exercise.ratios.isEmpty() || exercise.form() != Exercise::Form::Kernel)
      parts[QLatin1String("costs")] = packedMap(each.costs);
    if (!each.isHidden && !parts.isEmpty()) byCase[settingsText(each.size)] = parts;
  }
  if (!storedTypes.isEmpty()) root[QLatin1String("types")] = storedTypes;
  if (!byCase.isEmpty()) root[QLatin1String("cases")] = byCase;
  if (!checker.isEmpty())
    root[QLatin1String("checker")] =
        QCborArray{checker, compiler::declarationsOf({checker}, checkerSource)};
  return root.isEmpty() ? QByteArray() : root.toCborValue().toCbor();
}

AnswerKey AnswerKey::storedIn(const Exercise& exercise) {
  constexpr int largestCell = 1024;
  QCborParserError error;
  const QCborValue root = QCborValue::fromCbor(exercise.storedKey, &error);
  if (!exercise.storedKey.isEmpty() && error.error != QCborError::NoError)
    throw Error(Code::NoReference);

  AnswerKey key{.checker = root[QLatin1String("checker")][0].toString(),
                .checkerSource = root[QLatin1String("checker")][1].toString()};
  const CustomTask* task = exercise.custom();
  if (task) key.signature = task->signature;
  for (const auto& parameter : std::as_const(key.signature.parameters))
    key.types[parameter.name] = compiler::ValueType::named(parameter.type);
  for (const auto& [name, stored] : root[QLatin1String("types")].toMap()) {
    const QCborArray parts = stored.toArray();
    compiler::ValueType& type = key.types[name.toString()] =
        compiler::ValueType::named(parts[0].toString());
    if (!type.isNumber())
      type.bytes = static_cast<int>(std::clamp<qint64>(parts[1].toInteger(), 0, largestCell));
  }
  for (const CustomTask::Array& array : task ? task->arrays() : QList<CustomTask::Array>()) {
    if (key.types.value(array.name).bytes == 0) throw Error(Code::NoReference);
  }

  const QCborMap byCase = root[QLatin1String("cases")].toMap();
  const auto add = [&](const Parameters& size) -> Case& {
    const QCborValue parts = byCase[settingsText(size)];
    return key.cases.emplace_back(
        Case{.size = size,
             .points = exercise.points.value(key.cases.size(), 1),
             .inputs = unpackedMap<QByteArray>(parts[QLatin1String("inputs")]),
             .expected = unpackedMap<QByteArray>(parts[QLatin1String("expected")]),
             .slack = unpackedMap<QByteArray>(parts[QLatin1String("slack")]),
             .costs = unpackedMap<qint64>(parts[QLatin1String("costs")])});
  };
  if (task) {
    for (const Parameters& size : exercise.sizes) fillFromCopy(exercise, key, add(size));
  } else {
    for (const QCborValue& sizeText : byCase.keys())
      add(settingsOf(sizeText.toString()).value_or(Parameters()));
  }
  return key;
}

}  // namespace gpulab
