#include <QJsonArray>
#include <set>

#include "gpu/programs/profile/time_shares.h"
#include "gpu/programs/program_json.h"
#include "gpu/required.h"

namespace gpulab::programs {
namespace {

// Perfetto draws a row for each thread: the host's is 1, and the streams' follow.
constexpr int hostRow = 1;

QJsonObject sliceOf(const QString& name, int row, const Interval& time,
                    const QJsonObject& details) {
  return {{"ph", "X"},      {"pid", 1},        {"tid", row},
          {"name", name},   {"ts", time.from}, {"dur", time.length()},
          {"args", details}};
}

QJsonObject titleOf(const char* what, int row, const QString& name) {
  return {
      {"ph", "M"}, {"pid", 1}, {"tid", row}, {"name", what}, {"args", QJsonObject{{"name", name}}}};
}

QJsonObject detailsOf(const ProgramLog& log, const WorkRecord& work) {
  if (work.launch < 0)
    return {{"kind", workKindNames[static_cast<int>(work.kind)]}, {"bytes", work.bytes}};
  const LaunchRecord& launch = log.launches[work.launch];
  const Resources resources = launch.resources.value_or(Resources{});
  return {{"blocks", launch.launch.grid.volume()},
          {"threads", launch.launch.block.volume()},
          {"registers", resources.registers},
          {"shared_bytes", resources.sharedBytes},
          {"occupancy", resources.occupancy}};
}

}  // namespace

QJsonObject toTrace(const ProgramLog& log) {
  QJsonArray events{
      titleOf("process_name", hostRow, log.mainFile + " · " + required(log.profile).hardware),
      titleOf("thread_name", hostRow, "Host")};
  for (const CallRecord& call : log.calls)
    events << sliceOf(call.name, hostRow, required(call.time),
                      {{"file", call.where.file}, {"line", call.where.line}});
  for (const Interval& stretch : hostStretches(log))
    events << sliceOf("host code", hostRow, stretch, {});

  std::set<int> streams;
  for (const WorkRecord& work : log.work) {
    const int row = hostRow + 1 + std::min(work.stream, ProgramLog::mostRecords);
    if (streams.insert(work.stream).second)
      events << titleOf("thread_name", row, QString("Stream %1").arg(work.stream));
    events << sliceOf(work.name, row, required(work.time), detailsOf(log, work));
  }
  for (const Reading& reading : required(log.profile).readings) {
    if (!reading.celsius) continue;
    events << QJsonObject{{"ph", "C"},
                          {"pid", 1},
                          {"name", "GPU temperature"},
                          {"ts", 1e6 * reading.seconds},
                          {"args", QJsonObject{{"celsius", *reading.celsius}}}};
  }
  return {{"traceEvents", events}, {"displayTimeUnit", "ns"}};
}

}  // namespace gpulab::programs
