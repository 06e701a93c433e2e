#include "ui/state/connections.h"

#include "gpu/link/remotes.h"

namespace gpulab {
namespace {

Connections::Connection connectionOf(const link::Remotes::Entry& entry) {
  const link::Link::State state = entry.link->state();
  const DeviceList all = entry.devices();
  QList<DeviceInfo> devices = all.devices;
  devices.removeIf([](const DeviceInfo& each) { return !each.runsKernels(); });
  if (devices.isEmpty() && !all.devices.isEmpty()) devices << all.get("cpu");
  return {devices, state.waiting(), state.ending, state.waiting() ? state.recentOutput : QString()};
}

bool alike(const Connections::Connection& a, const Connections::Connection& b) {
  return std::tie(a.waiting, a.ending, a.recentOutput) ==
             std::tie(b.waiting, b.ending, b.recentOutput) &&
         std::ranges::equal(a.devices, b.devices, {}, &DeviceInfo::machine, &DeviceInfo::machine);
}

}  // namespace

Connections::Connections(link::Remotes& remotes) : remotes_(remotes) {
  connect(&timer_, &QTimer::timeout, this, &Connections::poll);
  poll();
}

void Connections::open(const link::Remote& remote) {
  remotes_.connect(remote);
  awaited_ = remote.command;
  // Forget the earlier failure, or look() would not emit ended() for a second one.
  if (all_.contains(awaited_)) all_[awaited_].ending.reset();
  poll();
}

void Connections::close(const QString& command) {
  remotes_.disconnect(command);
  poll();
}

void Connections::poll() {
  QMap<QString, Connection> now;
  for (const link::Remotes::Entry& entry : remotes_.entries())
    now[entry.remote.command] = connectionOf(entry);
  now.isEmpty() ? timer_.stop() : timer_.start(100);
  const QMap<QString, Connection> before = std::exchange(all_, now);
  if (now.keys() != before.keys() || !std::ranges::equal(now, before, alike)) Q_EMIT changed();

  for (const auto& [command, connection] : now.asKeyValueRange()) {
    if (connection.ending && !before.value(command).ending)
      Q_EMIT ended(command, *connection.ending);
    if (command != awaited_ || connection.waiting) continue;
    awaited_.clear();
    if (!connection.ending) Q_EMIT arrived(connection.devices.first().key());
  }
}

}  // namespace gpulab
