#include "gpu/link/remotes.h"

#include "gpu/clock.h"

namespace gpulab::link {
namespace {

class RemoteSensor final : public Sensor {
 public:
  RemoteSensor(const Remotes& remotes, DeviceInfo device, std::optional<double> slowdown)
      : remotes_(remotes), device_(std::move(device)), slowdown_(slowdown) {}

  Reading read() override {
    try {
      return remotes_.entryOf(device_.via).link->reading(device_.id);
    } catch (const Error&) {
      return {steadySeconds()};
    }
  }
  std::optional<double> slowdownCelsius() override { return slowdown_; }

 private:
  const Remotes& remotes_;
  DeviceInfo device_;
  std::optional<double> slowdown_;
};

std::optional<Greeting> latestGreeting(const Remotes::Entry& entry) {
  const std::optional<Greeting> current = entry.link->state().greeting;
  return current ? current : entry.earlier;
}

}  // namespace

DeviceList Remotes::Entry::devices() const {
  DeviceList list = latestGreeting(*this).value_or(Greeting()).devices;
  for (DeviceInfo& device : list.devices) device.via = remote.command;
  return list;
}

std::shared_ptr<Link> Remotes::connect(const Remote& remote) {
  const QStringList commandLine = remote.commandLine();
  const std::scoped_lock lock(mutex_);
  Entry& entry = entries_[remote.command];
  if (entry.link && entry.remote == remote && !entry.link->state().ending) return entry.link;
  const std::optional<Greeting> earlier = entry.link ? latestGreeting(entry) : std::nullopt;
  entry = {remote, std::make_shared<Link>(commandLine), earlier};
  return entry.link;
}

void Remotes::disconnect(const QString& command) {
  std::unique_lock lock(mutex_);
  const Entry entry = entries_.take(command);
  lock.unlock();
  if (entry.link) entry.link->close();
}

QList<Remotes::Entry> Remotes::entries() const {
  const std::scoped_lock lock(mutex_);
  return entries_.values();
}

QList<DeviceInfo> Remotes::devices() const {
  QList<DeviceInfo> all;
  for (const Entry& entry : entries()) all << entry.devices().devices;
  return all;
}

Remotes::Entry Remotes::entryOf(const QString& command) const {
  const std::scoped_lock lock(mutex_);
  if (!entries_.contains(command)) throw Error(Code::RemoteLost, {{key::closed, true}});
  return entries_[command];
}

std::unique_ptr<Sensor> Remotes::openSensor(const DeviceInfo& device) const {
  for (const Entry& entry : entries()) {
    const auto limits = latestGreeting(entry).value_or(Greeting()).slowdownCelsius;
    if (entry.remote.command == device.via && limits.contains(device.id))
      return std::make_unique<RemoteSensor>(*this, device, limits[device.id]);
  }
  return nullptr;
}

}  // namespace gpulab::link
