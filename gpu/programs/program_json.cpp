#include "gpu/programs/program_json.h"

#include <QJsonArray>

namespace gpulab::programs {
namespace {

constexpr int programFormat = 1;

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

}  // namespace

QJsonObject toJson(const ProgramLog& log, const Explain& explain) {
  QJsonArray watches;
  for (const ThreadState& state : log.watches) watches << watchOf(state);
  QJsonArray calls;
  for (const CallRecord& call : log.calls) calls << placed({{"name", call.name}}, call.where);
  QJsonArray launches;
  for (const LaunchRecord& each : log.launches) {
    launches << placed({{"kernel", each.kernel},
                        {"grid", triple(each.launch.grid)},
                        {"block", triple(each.launch.block)},
                        {"shared_bytes", each.launch.sharedBytes},
                        {"counters", each.counters ? gpulab::toJson(*each.counters) : QJsonValue()},
                        {"sample", each.sample ? gpulab::toJson(*each.sample) : QJsonValue()}},
                       each.where);
  }
  QJsonObject object{{"format", programFormat},
                     {"kind", "program"},
                     {"device", log.device},
                     {"source", log.device == "sim" ? "simulated" : "measured"},
                     {"exit", log.exit ? *log.exit : QJsonValue()},
                     {"stdout", QString::fromUtf8(log.output)},
                     {"stderr", QString::fromUtf8(log.errorOutput)},
                     {"findings", gpulab::toJson(log.findings, explain)},
                     {"warnings", gpulab::toJson(log.warnings, explain)},
                     {"notes", gpulab::toJson(log.notes, explain)},
                     {"calls", calls},
                     {"launches", launches},
                     {"watches", watches}};
  if (log.recordsLeftOut) object["records_left_out"] = true;
  if (log.watchesLeftOut) object["watches_left_out"] = true;
  if (log.stopped) object["stopped"] = true;
  return object;
}

}  // namespace gpulab::programs
