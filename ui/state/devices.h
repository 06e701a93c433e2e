// The list of local and remote devices, the chosen device, and the monitor of its sensors.
#pragma once

#include "gpu/run/hardware.h"
#include "gpu/sensors/monitor.h"
#include "ui/state/connections.h"

namespace gpulab {

class Settings;

class Devices : public QObject {
  Q_OBJECT

 public:
  Devices(const Hardware& hardware, Settings& settings);

  // The list is empty, and current() is null, until the worker has found the local devices.
  const DeviceList& list() const { return all_; }
  const DeviceInfo* current() const { return current_; }
  void setLocalDevices(const DeviceList& found);
  // Throws Error if there is no such device.
  void choose(const QString& key);
  // While locked, as during a run, a remote that answers does not replace the current device.
  void setLocked(bool locked);

  // Connects to a remote machine, and chooses its first device once it answers. Throws Error.
  void connectTo(const link::Remote& remote);
  void disconnectFrom(const QString& command);
  Connections& connections() { return connections_; }
  const Connections& connections() const { return connections_; }

  // Switches to the recordings, or back to the device that the user chose.
  void setFallenBack(bool toRecordings);
  bool hasFallenBack() const { return fallenBack_; }

  // The monitor's spans outlive a change of experiment, so each is named "experiment/variant".
  Monitor& monitor() { return monitor_; }
  const Monitor& monitor() const { return monitor_; }

 Q_SIGNALS:
  void changed();
  void connecting();
  void remoteChosen();
  void disconnecting(const QString& command);
  void linkEnded(const QString& command, const gpulab::Problem& problem);

 private:
  void chooseArrivedRemote();
  void listDevices();
  void use(const QString& key);

  const Hardware& hardware_;
  Settings& settings_;
  DeviceList local_, all_;
  Connections connections_{hardware_.remotes()};
  const DeviceInfo* current_ = nullptr;
  QString chosen_, arrived_;
  bool fallenBack_ = false, locked_ = false;
  Monitor monitor_;
};

}  // namespace gpulab
