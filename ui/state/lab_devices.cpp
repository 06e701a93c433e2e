// The part of Lab that keeps the list of devices, here and on other machines, and the choice.

#include "ui/state/lab.h"

namespace gpulab {
namespace {

bool hasDevice(const DeviceList& list, const QString& key) {
  return std::ranges::count(list.devices, key, &DeviceInfo::key) > 0;
}

}  // namespace

void Lab::listenForDevices() {
  connect(&runner_, &RunnerThread::devicesFound, this, [this](const DeviceList& found) {
    localDevices_ = found;
    chosenDevice_ = settings_.device();
    listDevices();
  });
  connect(&connections_, &Connections::changed, this, &Lab::listDevices);
  connect(&connections_, &Connections::arrived, this, [this](const QString& key) {
    arrivedDevice_ = key;
    takeUpArrival();
  });
  connect(this, &Lab::changed, this, &Lab::takeUpArrival, Qt::QueuedConnection);
  connect(&connections_, &Connections::ended, this,
          [this](const QString& command, const Problem& problem) {
            forgetOutputsOf(command);
            Q_EMIT failed(problem);
          });
}

// A queue may give its turn in the middle of a run, which is left to end.
void Lab::takeUpArrival() {
  if (arrivedDevice_.isEmpty() || !device_ || running_) return;
  const QString key = std::exchange(arrivedDevice_, {});
  if (!hasDevice(devices_, key)) return;
  chooseDevice(key);
  Q_EMIT remoteChosen();
}

void Lab::listDevices() {
  if (localDevices_.devices.isEmpty()) return;
  const std::optional<DeviceInfo> before = device_ ? std::optional(*device_) : std::nullopt;
  devices_ = localDevices_;
  for (const Connections::Connection& connection : connections_.all()) {
    for (const DeviceInfo& each : connection.devices) {
      if (!hasDevice(devices_, each.key())) devices_.devices << each;
    }
  }
  if (!hasDevice(devices_, chosenDevice_)) chosenDevice_.clear();
  if (!before || !hasDevice(devices_, before->key())) return useDevice(chosenDevice_);
  // A queue may give another node each time, and its temperature is another line.
  if (devices_.get(before->key()).machine != before->machine) return useDevice(before->key());
  device_ = &devices_.get(before->key());
  Q_EMIT changed();
}

void Lab::chooseDevice(const QString& key) {
  useDevice(key);
  chosenDevice_ = key.isEmpty() ? key : device_->key();
  fallenBack_ = false;
  if (!key.isEmpty() && device_->via.isEmpty()) settings_.setDevice(key);
}

void Lab::useDevice(const QString& key) {
  device_ = &devices_.get(key);
  monitor_.watch([&hardware = hardware_, info = *device_] { return hardware.sensorOf(info); });
  Q_EMIT changed();
}

bool Lab::monitored(const QList<Result>& results) const {
  return device_ && !shown_.opened && std::ranges::any_of(results, [this](const Result& each) {
           return each.source == Source::Measured && each.device == device_->id &&
                  each.machine == device_->machine &&
                  std::ranges::count(monitor_.timeline().spans,
                                     experiment_->id + "/" + each.variant, &Span::variant) > 0;
         });
}

void Lab::connectTo(const link::Remote& remote) {
  Q_EMIT started();
  connections_.open(remote);
  settings_.rememberRemote(remote);
}

void Lab::disconnectFrom(const QString& command) {
  if (running_ && DeviceInfo::viaOf(running_->device) == command) stop();
  forgetOutputsOf(command);
  connections_.close(command);
  Q_EMIT changed();
}

// Their previews stay. Zooming in must not start the command again.
void Lab::forgetOutputsOf(const QString& command) {
  const auto isThere = [&](const auto& each) { return DeviceInfo::viaOf(each.value()) == command; };
  if (!running_) shown_.live.removeIf(isThere);
  for (Shown& each : history_) each.live.removeIf(isThere);
}

}  // namespace gpulab
