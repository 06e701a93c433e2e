// The state of the links to remote machines, for the GUI thread. Links change on other threads, so
// this polls them on a timer.
#pragma once

#include <QTimer>

#include "gpu/device/device_info.h"
#include "gpu/link/remote.h"

namespace gpulab {

namespace link {
class Remotes;
}

class Connections : public QObject {
  Q_OBJECT

 public:
  struct Connection {
    QList<DeviceInfo> devices;  // The devices that run kernels, or the CPU if there are none.
    bool waiting = false;
    std::optional<Problem> ending{};
    QString recentOutput{};
  };

  explicit Connections(link::Remotes& remotes);

  // Throws Error.
  void open(const link::Remote& remote);
  void close(const QString& command);
  // Brings all() up to date at once.
  void poll();
  // The key is the command that reaches the machine, such as "ssh gpu1".
  const QMap<QString, Connection>& all() const { return all_; }

 Q_SIGNALS:
  void changed();
  // The machine that the latest open() asked for has answered. The key is its first device's.
  void arrived(const QString& deviceKey);
  void ended(const QString& command, const gpulab::Problem& problem);

 private:
  link::Remotes& remotes_;
  QMap<QString, Connection> all_;
  QString awaited_;
  QTimer timer_;
};

}  // namespace gpulab
