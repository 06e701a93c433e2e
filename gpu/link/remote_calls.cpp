#include "gpu/link/remote_calls.h"

#include "gpu/results/json_field.h"
#include "gpu/results/report_json.h"

namespace gpulab::link {
namespace {

// The JSON readers report a damaged file, but here bad data means a garbled reply.
template <typename Work>
auto decoding(const Work& work) {
  try {
    return work();
  } catch (const Error&) {
    throw Error(Code::RemoteGarbled);
  }
}

Report readAnswer(const QJsonObject& object, const Request& request, const QString& machine) {
  Report report = decoding([&] { return reportFromJson(object); });
  if (report.experiment != request.experiment || report.parameters != request.parameters)
    throw Error(Code::RemoteGarbled);
  for (Result& result : report.results) {
    if (result.source != Source::Recorded) result.machine = machine;
  }
  return report;
}

QString machineOf(Link& link, const DeviceInfo& device, const Stop& stop) {
  const QString machine = link.greeting(stop).machine;
  return device.via.isEmpty() ? QString() : machine;
}

}  // namespace

Report run(Link& link, const DeviceInfo& device, const Request& request, const Stop& stop,
           const Listener& listener) {
  const Experiment& experiment = experimentNamed(request.experiment);
  Request there = request;
  there.device = device.id;
  Report report{request.experiment, request.parameters};
  QString machine;
  bool begun = false;
  Problem reason{Code::Stopped};
  try {
    if (link.state().waiting()) listener.progressed({Phase::Connecting});
    machine = machineOf(link, device, stop);
    const auto news = [&](const QJsonObject& each) {
      if (each.contains("progress"))
        listener.progressed(
            decoding([&] { return progressFromJson(each["progress"].toObject(), experiment); }));
      if (!each.contains("report")) return;
      report = readAnswer(each["report"].toObject(), request, machine);
      begun = true;
      listener.reported(report);
    };
    return readAnswer(link.call("run", toJson(there), stop, news), request, machine);
  } catch (const Error& error) {
    if (!begun) throw;
    reason = error.problem();
  } catch (const Stopped&) {
    reason = {Code::Stopped};
  }

  for (const QString& variant : request.variants) {
    if (report.find(variant)) continue;
    report.put({.variant = variant,
                .device = experiment.variant(variant).role == Role::Cpu ? "cpu" : device.id,
                .machine = machine,
                .status = reason.code == Code::Stopped ? Status::Cancelled : Status::Failed,
                .reason = reason});
  }
  if (request.heat && reason.code != Code::Stopped)
    report.heat = {device.name, QDateTime::currentDateTimeUtc(), {}, HeatEnding::DeviceFailed};
  return report;
}

// Fetches the tile in strips, so that no message is long enough to delay the heartbeat.
Tile tile(Link& link, const DeviceInfo& device, TileRequest request, const Stop& stop) {
  request.device = device.id;
  const auto fetch = [&](const Region& region) {
    TileRequest part = request;
    part.region = region;
    const QJsonObject reply = link.call("tile", toJson(part), stop);
    return decoding([&] { return readTile(json::Field(reply)); });
  };
  const auto stretch = [](const Range& range, int from, int most) {
    return Range{range.at(from), std::min(most, range.count - from), range.step};
  };

  Tile whole = fetch({stretch(request.region.rows, 0, 1), stretch(request.region.columns, 0, 1)});
  const Region region = whole.region = cutTo(request.region, whole.rows, whole.columns);
  whole.cells.clear();
  whole.marks.clear();
  whole.texts.clear();
  const int rowsAtOnce = std::max(1, mostTileSamples / region.columns.count);
  for (int row = 0; row < region.rows.count; row += rowsAtOnce) {
    for (int column = 0; column < region.columns.count; column += mostTileSamples) {
      const Region wanted{stretch(region.rows, row, rowsAtOnce),
                          stretch(region.columns, column, mostTileSamples)};
      const Tile strip = fetch(wanted);
      if (strip.region != wanted) throw Error(Code::RemoteGarbled);
      whole.cells << strip.cells;
      whole.marks << strip.marks;
    }
  }
  if (!whole.marks.isEmpty() && whole.marks.size() != whole.cells.size())
    throw Error(Code::RemoteGarbled);
  return whole;
}

Result timeKernel(Link& link, const DeviceInfo& device, Request request, const Stop& stop,
                  std::optional<int> seconds) {
  request.device = device.id;
  QJsonObject object = toJson(request);
  if (seconds) object["seconds"] = *seconds;
  const QString machine = machineOf(link, device, stop);
  const Report report = readAnswer(link.call("kernel", object, stop), request, machine);
  if (report.results.isEmpty()) throw Error(Code::RemoteGarbled);
  return report.results.first();
}

}  // namespace gpulab::link
