#include "gpu/results/run_log_json.h"

#include "gpu/results/json_field.h"
#include "gpu/simulator/limits.h"

namespace gpulab {
namespace {

using json::Field;
using json::largestInt;
using json::nameOf;

constexpr int mostLines = 100'000;
constexpr double largestCount = 1e15;

QJsonObject encode(const Site& site) {
  const auto triple = [](const Dim3& at) { return QJsonArray{at.x, at.y, at.z}; };
  QJsonObject object{{"line", site.line > 0 ? site.line : QJsonValue()},
                     {"block", triple(site.block)},
                     {"thread", triple(site.thread)},
                     {"step", site.step}};
  if (!site.file.isEmpty()) object["file"] = site.file;
  if (site.launch > 0) object["launch"] = site.launch;
  return object;
}

QJsonObject encode(const Finding& finding) {
  QJsonObject object = finding.site ? encode(*finding.site) : QJsonObject();
  object["kind"] = nameOf(finding.kind());
  object["cause"] = nameOf(finding.cause);
  object["line"] = finding.line() > 0 ? finding.line() : QJsonValue();
  if (!finding.file().isEmpty()) object["file"] = finding.file();
  if (finding.other) object["other"] = encode(*finding.other);
  if (!finding.cell.isEmpty()) object["cell"] = finding.cell;
  if (!finding.details.isEmpty())
    object["details"] = QJsonObject::fromVariantMap(finding.details.toVariantMap());
  return object;
}

qint64 readCount(const Field& field) {
  return static_cast<qint64>(field.optionalNumber(0, largestCount).value_or(0));
}

int readLine(const Field& owner) {
  return owner["line"].present() ? owner["line"].whole(0, largestInt) : 0;
}

Site readSite(const Field& field) {
  const auto triple = [](const Field& at) {
    const auto parts = at.items(3, 3);
    return Dim3{parts[0].whole(0, largestInt), parts[1].whole(0, largestInt),
                parts[2].whole(0, largestInt)};
  };
  return {readLine(field),
          triple(field["block"]),
          triple(field["thread"]),
          readCount(field["step"]),
          field["file"].textOrEmpty(json::longestPath),
          field["launch"].present() ? field["launch"].whole(0, largestInt) : 0};
}

QJsonArray encode(const QList<BlockRange>& ranges) {
  QJsonArray all;
  for (const BlockRange& range : ranges) all << QJsonArray{range.first, range.last};
  return all;
}

QList<BlockRange> readRanges(const Field& field) {
  QList<BlockRange> ranges;
  for (const Field& range : field.items(0, mostLines)) {
    const auto ends = range.items(2, 2);
    ranges << BlockRange{readCount(ends[0]), readCount(ends[1])};
  }
  return ranges;
}

QJsonObject encode(const Coverage& coverage) {
  QJsonArray samples;
  for (const Sample& sample : coverage.samples) samples << toJson(sample);
  return {{"blocks", coverage.blocks},
          {"checked_blocks", coverage.checkedBlocks},
          {"launches", coverage.launches},
          {"sampled_launches", coverage.sampledLaunches},
          {"samples", samples}};
}

Coverage readCoverage(const Field& field) {
  Coverage coverage{readCount(field["blocks"]), readCount(field["checked_blocks"]),
                    readCount(field["launches"]), readCount(field["sampled_launches"])};
  for (const Field& sample : field["samples"].items(0, Coverage::mostSamples))
    coverage.samples << readSample(sample);
  return coverage;
}

}  // namespace

QJsonObject toJson(const Sample& sample) {
  return {{"launch", sample.launch},
          {"blocks", sample.blocks},
          {"whole", encode(sample.whole)},
          {"partly", encode(sample.partly)}};
}

QJsonObject toJson(const Counters& counters) {
  QJsonObject object;
  for (std::size_t i = 0; i < counters.values.size(); ++i)
    object[json::names<Count>[i]] = counters.values[i];
  // An older file has no such count, and saving it again must not claim one.
  if (counters[Count::GlobalAtomicRequests] == 0)
    object.remove(nameOf(Count::GlobalAtomicRequests));
  return object;
}

QJsonArray toJson(const QList<Finding>& findings, const Explain& explain) {
  QJsonArray all;
  for (const Finding& finding : findings) {
    QJsonObject object = encode(finding);
    if (explain) object["message"] = explain(finding);
    all << object;
  }
  return all;
}

QJsonObject toJson(const RunLog& log, const Explain& explain) {
  QJsonArray lines;
  for (const auto& [line, counters] : log.byLine.asKeyValueRange())
    lines << QJsonObject{{"line", line}, {"counters", toJson(counters)}};
  QJsonObject object{{"counters", toJson(log.total)},
                     {"lines", lines},
                     {"findings", toJson(log.findings, explain)}};
  if (!log.printed.isEmpty()) object["printed"] = log.printed;
  if (log.coverage.launches > 0) object["coverage"] = encode(log.coverage);
  return object;
}

Counters readCounters(const Field& field) {
  Counters counters;
  for (std::size_t i = 0; i < counters.values.size(); ++i)
    counters.values[i] = readCount(field[json::names<Count>[i]]);
  return counters;
}

Finding readFinding(const Field& field) {
  Finding finding{.cause = field["cause"].named<Cause>(), .cell = field["cell"].textOrEmpty()};
  if (field["details"].present())
    finding.details = Details::fromVariantMap(field["details"].object().toVariantMap());
  if (field["other"].present()) finding.other = readSite(field["other"]);
  if (field["thread"].present()) {
    finding.site = readSite(field);
  } else {
    finding.placeAt({field["file"].textOrEmpty(json::longestPath), readLine(field)});
  }
  return finding;
}

Sample readSample(const Field& field) {
  return {field["launch"].whole(0, largestInt), readCount(field["blocks"]),
          readRanges(field["whole"]), readRanges(field["partly"])};
}

RunLog runLogFromJson(const Field& result) {
  RunLog log{.total = readCounters(result["counters"]),
             .printed = result["printed"].textOrEmpty(sim::limits::printedBytes)};
  if (result["coverage"].present()) log.coverage = readCoverage(result["coverage"]);
  if (result["lines"].present()) {
    for (const Field& line : result["lines"].items(0, mostLines))
      log.byLine[readLine(line)] = readCounters(line["counters"]);
  }
  for (const Field& finding : result["findings"].items(0, sim::limits::findings))
    log.findings << readFinding(finding);
  return log;
}

}  // namespace gpulab
