#include "gpu/programs/program_json.h"
#include "gpu/results/json_field.h"
#include "gpu/results/report_json.h"

namespace gpulab::programs {
namespace {

using json::Field;
using json::largestInt;

constexpr double longestRun = 1e13;
constexpr qsizetype longestName = 1 << 16, longestText = 64 << 20;

std::vector<Field> listIn(const Field& field, qsizetype most = ProgramLog::mostRecords) {
  return field.present() ? field.items(0, most) : std::vector<Field>();
}

int indexIn(const Field& field, qsizetype count) {
  return field.present() ? field.whole(0, static_cast<int>(count) - 1) : -1;
}

SourceLine readPlace(const Field& field) {
  return {field["file"].textOrEmpty(json::longestPath),
          field["line"].present() ? field["line"].whole(0, largestInt) : 0};
}

// In a profiled run every record must have a time, and in any other run none has.
std::optional<Interval> readTime(const Field& field, const ProgramLog& log) {
  if (!log.profile) return {};
  const double from = field["start_us"].number(0, longestRun);
  return Interval{from, from + field["duration_us"].number(0, longestRun)};
}

Dim3 readSize(const Field& field, const Dim3& most) {
  const auto sides = field.items(3, 3);
  return {sides[0].whole(0, most.x), sides[1].whole(0, most.y), sides[2].whole(0, most.z)};
}

ThreadState readWatch(const Field& field) {
  constexpr Dim3 anywhere{largestInt, largestInt, largestInt};
  const SourceLine where = readPlace(field);
  ThreadState state{{.line = where.line,
                     .block = readSize(field["block"], anywhere),
                     .thread = readSize(field["thread"], anywhere),
                     .file = where.file,
                     .launch = field["launch"].whole(0, largestInt)}};
  for (const QString& name : field["variables"].object().keys()) {
    const QString value = field["variables"][name].text(longestName);
    state.variables << VariableValue{name,
                                     value == "undefined" ? std::nullopt : std::optional(value)};
  }
  for (const Field& call : listIn(field["stack"]))
    state.calls << StackEntry{call["function"].text(longestName),
                              call["line"].whole(0, largestInt)};
  return state;
}

LaunchRecord readLaunch(const Field& field) {
  constexpr Dim3 largest{largestInt, 65535, 65535};
  LaunchRecord launch{field["kernel"].text(longestName),
                      readPlace(field),
                      {readSize(field["grid"], largest), readSize(field["block"], largest),
                       field["shared_bytes"].whole(0, largestInt)}};
  if (field["counters"].present()) launch.counters = readCounters(field["counters"]);
  if (field["sample"].present()) launch.sample = readSample(field["sample"]);
  if (const Field resources = field["resources"]; resources.present()) {
    launch.resources = {resources["registers"].whole(0, largestInt),
                        resources["shared_bytes"].whole(0, largestInt),
                        resources["occupancy"].number(0, 1)};
  }
  return launch;
}

WorkRecord readWork(const Field& field, const ProgramLog& log) {
  const auto* kind = std::ranges::find(workKindNames, field["kind"].text());
  field["kind"].require(kind != workKindNames.end());
  return {static_cast<WorkRecord::Kind>(kind - workKindNames.begin()),
          field["name"].text(longestName),
          field["stream"].whole(0, largestInt),
          static_cast<qint64>(field["bytes"].optionalNumber(0, 1e18).value_or(0)),
          indexIn(field["call"], log.calls.size()),
          indexIn(field["launch"], log.launches.size()),
          readTime(field, log),
          field.object()["pageable"].toBool()};
}

Profile readProfile(const Field& field) {
  Profile profile{field["hardware"].text(), field["machine"].textOrEmpty(),
                  QDateTime::fromString(field["date"].text(), Qt::ISODateWithMs),
                  field["duration_us"].number(0, longestRun)};
  for (const Field& reading : listIn(field["readings"])) profile.readings << readReading(reading);
  return profile;
}

}  // namespace

ProgramLog programFromJson(const QJsonObject& object) {
  const Field root(object);
  if (const int format = root["format"].whole(1, largestInt); format > programFormat)
    throw Error(Code::FileTooNew, {{key::format, format}, {key::supported, programFormat}});

  ProgramLog log{.mainFile = root["main_file"].textOrEmpty(json::longestPath),
                 .device = root["device"].text(),
                 .output = root["stdout"].text(longestText).toUtf8(),
                 .errorOutput = root["stderr"].text(longestText).toUtf8(),
                 .recordsLeftOut = object["records_left_out"].toBool(),
                 .stopped = object["stopped"].toBool()};
  if (root["exit"].present()) log.exit = root["exit"].whole(-largestInt, largestInt);
  if (root["profile"].present()) log.profile = readProfile(root["profile"]);
  for (const char* key : {"findings", "warnings", "notes"}) {
    for (const Field& field : listIn(root[key], ProgramLog::mostFindings)) {
      const Finding finding = readFinding(field);
      log.listFor(finding) << finding;
    }
  }
  for (const Field& call : listIn(root["calls"]))
    log.calls << CallRecord{call["name"].text(), readPlace(call), readTime(call, log),
                            call.object()["starts_cuda"].toBool()};
  for (const Field& launch : listIn(root["launches"])) log.launches << readLaunch(launch);
  for (const Field& watch : listIn(root["watches"], largestInt)) log.watches << readWatch(watch);
  log.watchesLeftOut = root.object()["watches_left_out"].toBool();
  for (const Field& work : listIn(root["work"])) log.work << readWork(work, log);
  for (const QString& name :
       root["sources"].present() ? root["sources"].object().keys() : QStringList())
    log.sources[name] = root["sources"][name].text(longestText);
  return log;
}

}  // namespace gpulab::programs
