#pragma once

#include "gpu/run/hardware.h"
#include "gpu/sensors/monitor.h"
#include "ui/state/connections.h"

namespace gpulab {

class Settings;

// The devices here and on other machines, the chosen one, and its temperature.
class Devices : public QObject {
  Q_OBJECT

 public:
  Devices(const Hardware& hardware, Settings& settings);

  // Empty, and current() null, until the worker has looked.
  const DeviceList& list() const { return all_; }
  const DeviceInfo* current() const { return current_; }
  void setLocalDevices(const DeviceList& found);
  // Throws Error if there is no such device.
  void choose(const QString& key);
  // During a run, a machine that answers does not take the place of the current device.
  void setLocked(bool locked);

  // Its first device is chosen once it answers. Throws Error.
  void connectTo(const link::Remote& remote);
  void disconnectFrom(const QString& command);
  Connections& connections() { return connections_; }
  const Connections& connections() const { return connections_; }

  // To the recordings or back. The user's choice is kept for the way back.
  void setFallenBack(bool toRecordings);
  bool hasFallenBack() const { return fallenBack_; }

  // Its spans outlive a change of experiment, so each is named "experiment/variant".
  Monitor& monitor() { return monitor_; }
  const Monitor& monitor() const { return monitor_; }

 Q_SIGNALS:
  void changed();
  void connecting();
  void remoteChosen();
  void disconnecting(const QString& command);
  void linkEnded(const QString& command, const gpulab::Problem& problem);

 private:
  void takeUpArrival();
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
