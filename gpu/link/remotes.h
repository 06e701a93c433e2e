#pragma once

#include "gpu/link/link.h"
#include "gpu/link/remote.h"

namespace gpulab::link {

// The machines that the user has asked for since the program started. No other command is ever run.
// Safe to call from any thread.
class Remotes {
 public:
  struct Entry {
    Remote remote;
    std::shared_ptr<Link> link;
    std::optional<Greeting> earlier{};  // That of a link which has ended.

    // As last heard, so that they can still be chosen after a drop.
    DeviceList devices() const;
  };

  // Returns at once, and keeps a link to that remote that is still up. Throws Error.
  std::shared_ptr<Link> connect(const Remote& remote);
  void disconnect(const QString& command);

  QList<Entry> entries() const;
  QList<DeviceInfo> devices() const;
  // These throw Error for a command that was never connected, or was disconnected.
  Entry entryOf(const QString& command) const;
  std::shared_ptr<Link> reconnect(const QString& command) {
    return connect(entryOf(command).remote);
  }

  // Null if the device has none. It follows the remote from one link to the next.
  std::unique_ptr<Sensor> openSensor(const DeviceInfo& device) const;

 private:
  mutable std::mutex mutex_;
  QMap<QString, Entry> entries_;
};

}  // namespace gpulab::link
