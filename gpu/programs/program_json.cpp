#include "gpu/programs/program_json.h"

#include <QJsonArray>

#include "gpu/results/report_json.h"

namespace gpulab::programs {
namespace {

QJsonObject placed(QJsonObject object, const SourceLine& where) {
  object["file"] = where.file.isEmpty() ? QJsonValue() : where.file;
  object["line"] = where.line > 0 ? where.line : QJsonValue();
  return object;
}

QJsonArray triple(const Dim3& size) { return {size.x, size.y, size.z}; }

QJsonObject watchOf(const ThreadState& state) {
  QJsonObject variables;
  for (const auto& [name, value] : state.variables) variables[name] = value.value_or("undefined");
  QJsonArray stack;
  for (const auto& [function, line] : state.calls)
    stack << QJsonObject{{"function", function}, {"line", line}};
  const Site& site = state.site;
  return placed({{"launch", site.launch},
                 {"block", triple(site.block)},
                 {"thread", triple(site.thread)},
                 {"variables", variables},
                 {"stack", stack}},
                {site.file, site.line});
}

QJsonObject timed(QJsonObject object, const std::optional<Interval>& time) {
  if (!time) return object;
  // To the nanosecond, which keeps the numbers short.
  object["start_us"] = std::round(1000 * time->from) / 1000;
  object["duration_us"] = std::round(1000 * time->length()) / 1000;
  return object;
}

QJsonObject callOf(const CallRecord& call) {
  QJsonObject object = timed(placed({{"name", call.name}}, call.where), call.time);
  if (call.startsCuda) object["starts_cuda"] = true;
  return object;
}

QJsonObject launchOf(const LaunchRecord& each) {
  QJsonObject object{{"kernel", each.kernel},
                     {"grid", triple(each.launch.grid)},
                     {"block", triple(each.launch.block)},
                     {"shared_bytes", each.launch.sharedBytes},
                     {"counters", each.counters ? gpulab::toJson(*each.counters) : QJsonValue()},
                     {"sample", each.sample ? gpulab::toJson(*each.sample) : QJsonValue()}};
  if (each.resources) {
    object["resources"] = QJsonObject{{"registers", each.resources->registers},
                                      {"shared_bytes", each.resources->sharedBytes},
                                      {"occupancy", each.resources->occupancy}};
  }
  return placed(object, each.where);
}

QJsonObject workOf(const WorkRecord& work) {
  QJsonObject object{{"kind", workKindNames[static_cast<int>(work.kind)]},
                     {"name", work.name},
                     {"stream", work.stream}};
  if (work.bytes > 0) object["bytes"] = work.bytes;
  if (work.isPageable) object["pageable"] = true;
  if (work.call >= 0) object["call"] = work.call;
  if (work.launch >= 0) object["launch"] = work.launch;
  return timed(object, work.time);
}

QJsonObject profileOf(const Profile& profile) {
  QJsonArray readings;
  for (const Reading& reading : profile.readings) readings << gpulab::toJson(reading);
  QJsonObject object{{"hardware", profile.hardware},
                     {"date", profile.date.toUTC().toString(Qt::ISODateWithMs)},
                     {"duration_us", profile.microseconds},
                     {"readings", readings}};
  if (!profile.machine.isEmpty()) object["machine"] = profile.machine;
  return object;
}

}  // namespace

QJsonObject toJson(const ProgramLog& log, const Explain& explain) {
  QJsonArray watches;
  for (const ThreadState& state : log.watches) watches << watchOf(state);
  QJsonArray calls;
  for (const CallRecord& call : log.calls) calls << callOf(call);
  QJsonArray launches;
  for (const LaunchRecord& launch : log.launches) launches << launchOf(launch);
  QJsonArray work;
  for (const WorkRecord& each : log.work) work << workOf(each);
  QJsonObject sources;
  for (const auto& [name, text] : log.sources.asKeyValueRange()) sources[name] = text;

  QJsonObject object{{"format", programFormat},
                     {"kind", "program"},
                     {"device", log.device},
                     {"source", log.isSimulated() ? "simulated" : "measured"},
                     {"exit", log.exit ? *log.exit : QJsonValue()},
                     {"stdout", QString::fromUtf8(log.output)},
                     {"stderr", QString::fromUtf8(log.errorOutput)},
                     {"findings", gpulab::toJson(log.findings, explain)},
                     {"warnings", gpulab::toJson(log.warnings, explain)},
                     {"notes", gpulab::toJson(log.notes, explain)},
                     {"calls", calls},
                     {"launches", launches},
                     {"work", work},
                     {"main_file", log.mainFile},
                     {"watches", watches}};
  if (log.profile) object["profile"] = profileOf(*log.profile);
  if (!sources.isEmpty()) object["sources"] = sources;
  if (log.recordsLeftOut) object["records_left_out"] = true;
  if (log.watchesLeftOut) object["watches_left_out"] = true;
  if (log.stopped) object["stopped"] = true;
  return object;
}

}  // namespace gpulab::programs
