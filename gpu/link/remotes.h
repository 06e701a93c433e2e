// The remote machines that the user has connected to in this run of the program, and their links.
#pragma once

#include "gpu/link/link.h"
#include "gpu/link/remote.h"

namespace gpulab::link {

// Only commands that were given to connect() are ever run. Safe to call from any thread.
class Remotes {
 public:
  struct Entry {
    Remote remote;
    std::shared_ptr<Link> link;
    std::optional<Greeting> earlier{};  // The previous link's greeting, after a reconnect.

    // The devices in the latest greeting, so that they can still be chosen after the link drops.
    DeviceList devices() const;
  };

  // Returns at once. Reuses the link to this remote if it is still up. Throws Error.
  std::shared_ptr<Link> connect(const Remote& remote);
  void disconnect(const QString& command);

  QList<Entry> entries() const;
  QList<DeviceInfo> devices() const;
  // These throw Error for a command that was never connected, or was disconnected.
  Entry entryOf(const QString& command) const;
  std::shared_ptr<Link> reconnect(const QString& command) {
    return connect(entryOf(command).remote);
  }

  // Null if the device has no sensor. The sensor keeps working after a reconnect.
  std::unique_ptr<Sensor> openSensor(const DeviceInfo& device) const;

 private:
  mutable std::mutex mutex_;
  QMap<QString, Entry> entries_;
};

}  // namespace gpulab::link
