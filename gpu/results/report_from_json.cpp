#include <QRegularExpression>
#include <QtEndian>

#include "gpu/required.h"
#include "gpu/results/json_field.h"
#include "gpu/results/report_json.h"

namespace gpulab {
namespace {

using json::Field;
using json::largestInt;

constexpr int largestSide = 1 << 30, mostSamples = 1 << 16, mostReadings = 100'000;
constexpr double longestSeconds = 1e7;

QDateTime readDate(const Field& field) {
  return QDateTime::fromString(field.textOrEmpty(), Qt::ISODateWithMs);
}

Dim3 readDim3(const Field& field) {
  const auto parts = field.items(3, 3);
  return {parts[0].whole(1, largestInt), parts[1].whole(1, largestInt),
          parts[2].whole(1, largestInt)};
}

std::optional<Timing> readTiming(const Field& field) {
  if (!field.present()) return {};
  constexpr double shortest = 1e-9, longest = 1000 * longestSeconds;
  const double median = field["median"].number(shortest, longest);
  return Timing{median, field["q1"].optionalNumber(shortest, longest).value_or(median),
                field["q3"].optionalNumber(shortest, longest).value_or(median),
                field["runs"].present() ? field["runs"].whole(0, largestInt) : 0};
}

Range readRange(const Field& field, int extent) {
  const auto parts = field.items(3, 3);
  const Range range{parts[0].whole(0, extent - 1), parts[1].whole(1, mostSamples),
                    parts[2].whole(1, extent)};
  field.require(range.first + qint64{range.count - 1} * range.step < extent);
  return range;
}

Result readResult(const Field& field) {
  Result result{.variant = field["variant"].text(),
                .device = field["device"].text(),
                .hardware = field["hardware"].textOrEmpty(),
                .machine = field["machine"].textOrEmpty(),
                .kernelOnCpu = field["device_type"].textOrEmpty() == "cpu",
                .date = readDate(field["date"]),
                .source = field["source"].named<Source>(),
                .status = field["status"].named<Status>(),
                .answer = field["answer"].textOrEmpty(mostSamples),
                .referenceAnswer = field["reference_answer"].textOrEmpty(),
                .relativeError = field["relative_error"].optionalNumber(0, 1e300),
                .kernel = readTiming(field["kernel_ms"]),
                .total = readTiming(field["total_ms"]),
                .copyIn = readTiming(field["copy_in_ms"]),
                .copyOut = readTiming(field["copy_out_ms"]),
                .setUp = readTiming(field["setup_ms"])};
  if (result.status != Status::Ok) result.reason = readProblem(field);
  if (const Field launch = field["launch"]; launch.present()) {
    result.execution.launch = Launch{readDim3(launch["grid"]), readDim3(launch["block"])};
    if (launch["shared_bytes"].present())
      result.execution.launch->sharedBytes = launch["shared_bytes"].whole(0, largestInt);
  }
  if (const Field pinned = field["pinned"]; pinned.present()) {
    pinned["total_ms"].require(pinned["total_ms"].present());
    result.pinned = {required(readTiming(pinned["total_ms"])), readTiming(pinned["copy_in_ms"]),
                     readTiming(pinned["copy_out_ms"])};
  }
  if (const Field used = field["resources"]; used.present()) {
    result.execution.resources = {used["registers"].whole(0, largestInt),
                                  used["shared_bytes"].whole(0, largestInt),
                                  used["occupancy"].number(0, 1)};
  }
  if (field["threads"].present()) result.execution.threads = field["threads"].whole(1, largestInt);
  result.execution.library = field["library"].textOrEmpty();
  if (field["counters"].present()) {
    result.log = runLogFromJson(field);
  } else {
    result.execution.printed = field["printed"].textOrEmpty(mostSamples);
  }
  if (field["statistics"].present())
    result.statistics = field["statistics"].object().toVariantMap();
  field["source"].require(result.source != Source::Simulated || (!result.kernel && !result.total));
  if (field["output"].present()) result.output = readTile(field["output"]);
  return result;
}

Ceilings readCeilings(const Field& field) {
  constexpr double least = 1e-6, most = 1e12;
  return {field["hardware"].text(),
          field["compute_units"].whole(1, largestInt),
          field["gb_per_second"].number(least, most),
          field["fp32_gflops"].number(least, most),
          field["bf16_gflops"].optionalNumber(least, most),
          field["tf32_gflops"].optionalNumber(least, most)};
}

HeatLog readHeat(const Field& field, const Experiment& experiment) {
  HeatLog log{
      field["hardware"].text(), readDate(field["date"]), {}, field["ending"].named<HeatEnding>()};
  log.timeline.slowdownCelsius = field["slowdown_celsius"].optionalNumber(0, 1000);
  for (const Field& reading : field["readings"].items(0, mostReadings))
    log.timeline.readings << readReading(reading);
  for (const Field& span : field["spans"].items(0, 100)) {
    log.timeline.spans << Span{
        experiment.variant(span["variant"].text()).id, span["from"].number(0, longestSeconds),
        span["to"].number(0, longestSeconds),
        static_cast<qint64>(span["runs"].optionalNumber(0, 1e15).value_or(0)),
        span["joules"].optionalNumber(0, 1e15)};
  }
  return log;
}

}  // namespace

Tile readTile(const Field& field) {
  Tile tile{field["matrix"].text(), field["rows"].whole(1, largestSide),
            field["columns"].whole(1, largestSide), field["type"].named<CellType>()};
  tile.region = {readRange(field["sampled_rows"], tile.rows),
                 readRange(field["sampled_columns"], tile.columns)};
  const qsizetype samples = qsizetype{tile.region.rows.count} * tile.region.columns.count;

  const QByteArray cells =
      QByteArray::fromBase64(field["cells"].text(qsizetype{6} * mostSamples).toLatin1());
  field["cells"].require(cells.size() == 4 * samples);
  tile.cells.resize(samples);
  qFromLittleEndian<quint32>(cells.constData(), samples, tile.cells.data());

  const Field marks = field["marks"];
  for (const QChar digit : marks.textOrEmpty(samples)) {
    marks.require(digit >= '0' && digit <= '2');
    tile.marks << static_cast<Mark>(digit.digitValue());
  }
  marks.require(tile.marks.isEmpty() || tile.marks.size() == samples);
  if (field["texts"].present()) {
    // These texts are exported to spreadsheets, so accept only numbers and never a formula.
    static const QRegularExpression number(R"(\A([-+]?[0-9.]+([eE][-+]?[0-9]+)?|\?)\z)");
    for (const Field& text : field["texts"].items(samples, samples)) {
      tile.texts << text.text(mostSamples);
      text.require(tile.texts.last().contains(number));
    }
  }
  return tile;
}

Problem readProblem(const Field& field) {
  const QString name = field["reason"].text(2000);
  const std::optional<Code> code = json::valueNamed<Code>(name);
  if (!code) return {Code::Other, {{key::text, name}}};
  const Field details = field["reason_details"];
  return {*code,
          details.present() ? Details::fromVariantMap(details.object().toVariantMap()) : Details()};
}

Reading readReading(const Field& field) {
  return {field["seconds"].number(0, longestSeconds), field["celsius"].optionalNumber(-300, 1000),
          field["watts"].optionalNumber(0, 1e7), field["megahertz"].optionalNumber(0, 1e7),
          field["throttle"].named<Throttle>()};
}

Parameters readParameters(const Field& field, const Experiment& experiment) {
  Parameters typed;
  for (const QString& key : field.object().keys()) typed[key] = field[key].text();
  return experiment.change(experiment.valuesOf({}), typed);
}

Report reportFromJson(const QJsonObject& object) {
  const Field root(object);
  const int format = root["format"].whole(1, largestInt);
  if (format > reportFormat)
    throw Error(Code::FileTooNew, {{key::format, format}, {key::supported, reportFormat}});

  const Experiment& experiment = experimentNamed(root["experiment"].text());
  Report report{experiment.id, readParameters(root["parameters"], experiment)};

  if (root["inputs"].present()) {
    for (const Field& input : root["inputs"].items(0, 16)) report.inputs << readTile(input);
  }
  for (const Field& field : root["results"].items(0, std::ssize(experiment.withUserKernel()))) {
    const Result result = readResult(field);
    field["variant"].require(!report.find(experiment.variant(result.variant).id));
    report.put(result);
  }
  if (root["ceilings"].present()) report.ceilings = readCeilings(root["ceilings"]);
  if (root["no_ceilings"].present()) report.whyNoCeilings = readProblem(root["no_ceilings"]);
  if (root["heat"].present()) report.heat = readHeat(root["heat"], experiment);
  return report;
}

}  // namespace gpulab
