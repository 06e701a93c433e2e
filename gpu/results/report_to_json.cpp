#include <QJsonArray>
#include <QtEndian>

#include "gpu/results/json_names.h"
#include "gpu/results/report_json.h"

namespace gpulab {
namespace {

using json::nameOf;

QJsonValue encode(double number) { return number; }
QJsonValue encode(const QDateTime& date) { return date.toUTC().toString(Qt::ISODateWithMs); }
QJsonValue encode(const Dim3& size) { return QJsonArray{size.x, size.y, size.z}; }
QJsonValue encode(const Range& range) { return QJsonArray{range.first, range.count, range.step}; }

QJsonValue encode(const Launch& launch) {
  QJsonObject object{{"grid", encode(launch.grid)}, {"block", encode(launch.block)}};
  if (launch.sharedBytes > 0) object["shared_bytes"] = launch.sharedBytes;
  return object;
}

QJsonValue encode(const Timing& timing) {
  return QJsonObject{{"median", timing.median},
                     {"q1", timing.lowerQuartile},
                     {"q3", timing.upperQuartile},
                     {"runs", timing.runs}};
}

QJsonValue encode(const RoundTrip& trip) {
  QJsonObject object{{"total_ms", encode(trip.total)}};
  if (trip.copyIn) object["copy_in_ms"] = encode(*trip.copyIn);
  if (trip.copyOut) object["copy_out_ms"] = encode(*trip.copyOut);
  return object;
}

QJsonValue encode(const Resources& resources) {
  return QJsonObject{{"registers", resources.registers},
                     {"shared_bytes", resources.sharedBytes},
                     {"occupancy", resources.occupancy}};
}

QJsonValue encode(const Tile& tile) {
  QByteArray cells(4 * tile.cells.size(), Qt::Uninitialized);
  qToLittleEndian<quint32>(tile.cells.constData(), tile.cells.size(), cells.data());
  QJsonObject object{{"matrix", tile.matrix},
                     {"rows", tile.rows},
                     {"columns", tile.columns},
                     {"type", nameOf(tile.type)},
                     {"sampled_rows", encode(tile.region.rows)},
                     {"sampled_columns", encode(tile.region.columns)},
                     {"cells", QString::fromLatin1(cells.toBase64())}};
  QString marks;
  for (const Mark mark : tile.marks) marks += QString::number(static_cast<int>(mark));
  if (!marks.isEmpty()) object["marks"] = marks;
  if (!tile.texts.isEmpty()) object["texts"] = QJsonArray::fromStringList(tile.texts);
  return object;
}

template <typename Value>
void putIfSet(QJsonObject& object, const char* key, const std::optional<Value>& value) {
  if (value) object[key] = encode(*value);
}

void putIfSet(QJsonObject& object, const char* key, const QString& text) {
  if (!text.isEmpty()) object[key] = text;
}

QJsonValue encode(const Result& result, const Explain& explain) {
  QJsonObject object = result.log ? toJson(*result.log, explain) : QJsonObject();
  object["variant"] = result.variant;
  object["device"] = result.device;
  object["source"] = nameOf(result.source);
  object["status"] = nameOf(result.status);
  putIfSet(object, "hardware", result.hardware);
  putIfSet(object, "machine", result.machine);
  if (result.kernelOnCpu) object["device_type"] = "cpu";
  if (result.date.isValid()) object["date"] = encode(result.date);
  const QJsonObject reason = result.reason ? toJson(*result.reason) : QJsonObject();
  for (const QString& key : reason.keys()) object[key] = reason[key];
  putIfSet(object, "answer", result.answer);
  putIfSet(object, "reference_answer", result.referenceAnswer);
  putIfSet(object, "relative_error", result.relativeError);
  putIfSet(object, "launch", result.execution.launch);
  if (result.execution.threads > 0) object["threads"] = result.execution.threads;
  putIfSet(object, "library", result.execution.library);
  putIfSet(object, "printed", result.execution.printed);
  if (!result.statistics.isEmpty())
    object["statistics"] = QJsonObject::fromVariantMap(result.statistics);
  putIfSet(object, "output", result.output);
  putIfSet(object, "kernel_ms", result.kernel);
  putIfSet(object, "total_ms", result.total);
  putIfSet(object, "copy_in_ms", result.copyIn);
  putIfSet(object, "copy_out_ms", result.copyOut);
  putIfSet(object, "pinned", result.pinned);
  putIfSet(object, "resources", result.execution.resources);
  putIfSet(object, "setup_ms", result.setUp);
  return object;
}

QJsonValue encode(const Reading& reading) {
  QJsonObject object{{"seconds", reading.seconds}, {"throttle", nameOf(reading.throttle)}};
  putIfSet(object, "celsius", reading.celsius);
  putIfSet(object, "watts", reading.watts);
  putIfSet(object, "megahertz", reading.megahertz);
  return object;
}

QJsonValue encode(const Span& span) {
  QJsonObject object{{"variant", span.variant}, {"from", span.from}, {"to", span.to}};
  if (span.runs > 0) object["runs"] = span.runs;
  putIfSet(object, "joules", span.joules);
  return object;
}

QJsonValue encode(const Ceilings& ceilings) {
  QJsonObject object{{"hardware", ceilings.hardware},
                     {"compute_units", ceilings.computeUnits},
                     {"gb_per_second", ceilings.bandwidth},
                     {"fp32_gflops", ceilings.fp32}};
  putIfSet(object, "bf16_gflops", ceilings.bf16);
  putIfSet(object, "tf32_gflops", ceilings.tf32);
  return object;
}

template <typename Item, typename... More>
QJsonArray encodeAll(const QList<Item>& items, const More&... more) {
  QJsonArray array;
  for (const Item& item : items) array << encode(item, more...);
  return array;
}

QJsonValue encode(const HeatLog& log) {
  QJsonObject object{{"hardware", log.hardware},
                     {"date", encode(log.date)},
                     {"ending", nameOf(log.ending)},
                     {"readings", encodeAll(log.timeline.readings)},
                     {"spans", encodeAll(log.timeline.spans)}};
  putIfSet(object, "slowdown_celsius", log.timeline.slowdownCelsius);
  return object;
}

}  // namespace

QJsonObject toJson(const Parameters& parameters) {
  QJsonObject object;
  for (const auto& [key, value] : parameters.asKeyValueRange()) object[key] = value;
  return object;
}

QJsonObject toJson(const Problem& problem) {
  return {{"reason", nameOf(problem.code)},
          {"reason_details", QJsonObject::fromVariantMap(problem.details.toVariantMap())}};
}

QJsonObject toJson(const Reading& reading) { return encode(reading).toObject(); }
QJsonObject toJson(const Tile& tile) { return encode(tile).toObject(); }

QJsonObject toJson(const Report& report, const Explain& explain) {
  QJsonObject object{{"format", reportFormat},
                     {"experiment", report.experiment},
                     {"parameters", toJson(report.parameters)},
                     {"inputs", encodeAll(report.inputs)},
                     {"results", encodeAll(report.results, explain)}};
  if (report.ceilings) object["ceilings"] = encode(*report.ceilings);
  if (report.whyNoCeilings) object["no_ceilings"] = toJson(*report.whyNoCeilings);
  if (report.heat) object["heat"] = encode(*report.heat);
  return object;
}

}  // namespace gpulab
