#include "ui/state/devices.h"

#include "gpu/results/recordings.h"
#include "ui/state/settings.h"

namespace gpulab {
namespace {

bool hasDevice(const DeviceList& list, const QString& key) {
  return std::ranges::count(list.devices, key, &DeviceInfo::key) > 0;
}

}  // namespace

Devices::Devices(const Hardware& hardware, Settings& settings)
    : hardware_(hardware), settings_(settings) {
  connect(&connections_, &Connections::changed, this, &Devices::listDevices);
  connect(&connections_, &Connections::ended, this, &Devices::linkEnded);
  connect(&connections_, &Connections::arrived, this, [this](const QString& key) {
    arrived_ = key;
    chooseArrivedRemote();
  });
  connect(this, &Devices::changed, this, &Devices::chooseArrivedRemote, Qt::QueuedConnection);
}

void Devices::setLocalDevices(const DeviceList& found) {
  local_ = found;
  chosen_ = settings_.device();
  listDevices();
}

void Devices::setLocked(bool locked) {
  locked_ = locked;
  QMetaObject::invokeMethod(this, &Devices::chooseArrivedRemote, Qt::QueuedConnection);
}

// Chooses the device of a remote that has just answered. A batch queue such as Slurm's may grant
// the job in the middle of a run, so the switch waits until that run ends.
void Devices::chooseArrivedRemote() {
  if (arrived_.isEmpty() || !current_ || locked_) return;
  const QString key = std::exchange(arrived_, {});
  if (!hasDevice(all_, key)) return;
  choose(key);
  Q_EMIT remoteChosen();
}

void Devices::listDevices() {
  if (local_.devices.isEmpty()) return;
  const std::optional<DeviceInfo> before = current_ ? std::optional(*current_) : std::nullopt;
  all_ = local_;
  for (const Connections::Connection& connection : connections_.all()) {
    for (const DeviceInfo& each : connection.devices) {
      if (!hasDevice(all_, each.key())) all_.devices << each;
    }
  }

  if (!hasDevice(all_, chosen_)) chosen_.clear();
  if (!before || !hasDevice(all_, before->key())) return use(chosen_);
  // After a reconnection, a batch queue may have given us another node under the same key. Its
  // sensors are different ones, so the monitor must start again.
  if (all_.get(before->key()).machine != before->machine) return use(before->key());
  current_ = &all_.get(before->key());
  Q_EMIT changed();
}

void Devices::choose(const QString& key) {
  use(key);
  chosen_ = key.isEmpty() ? key : current_->key();
  fallenBack_ = false;
  if (!key.isEmpty() && current_->via.isEmpty()) settings_.setDevice(key);
}

void Devices::use(const QString& key) {
  current_ = &all_.get(key);
  monitor_.startPolling(
      [&hardware = hardware_, info = *current_] { return hardware.sensorOf(info); });
  Q_EMIT changed();
}

void Devices::setFallenBack(bool toRecordings) {
  use(toRecordings ? recordings::device().id : chosen_);
  fallenBack_ = toRecordings;
}

void Devices::connectTo(const link::Remote& remote) {
  Q_EMIT connecting();
  connections_.open(remote);
  settings_.rememberRemote(remote);
}

void Devices::disconnectFrom(const QString& command) {
  Q_EMIT disconnecting(command);
  connections_.close(command);
  Q_EMIT changed();
}

}  // namespace gpulab
