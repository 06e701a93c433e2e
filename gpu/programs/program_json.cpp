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

}  // namespace

QJsonObject toJson(const ProgramLog& log, const Explain& explain) {
  const auto triple = [](const Dim3& size) { return QJsonArray{size.x, size.y, size.z}; };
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
                     {"watches", QJsonArray()}};
  if (log.recordsLeftOut) object["records_left_out"] = true;
  if (log.stopped) object["stopped"] = true;
  return object;
}

}  // namespace gpulab::programs
