#pragma once

#include <QTimer>

#include "gpu/device/device_info.h"
#include "gpu/link/remote.h"

namespace gpulab {

namespace link {
class Remotes;
}

// How the links to other machines stand. They change on other threads, so it looks now and then.
class Connections : public QObject {
  Q_OBJECT

 public:
  struct Connection {
    QList<DeviceInfo> devices;  // Those worth choosing.
    bool waiting = false;
    std::optional<Problem> ending{};
    QString lastWords{};
  };

  explicit Connections(link::Remotes& remotes);

  // Throws Error.
  void open(const link::Remote& remote);
  void close(const QString& command);
  // Brings all() up to date at once.
  void look();
  // By command.
  const QMap<QString, Connection>& all() const { return all_; }

 Q_SIGNALS:
  void changed();
  // Only for one that open() asked for.
  void arrived(const QString& deviceKey);
  void ended(const QString& command, const gpulab::Problem& problem);

 private:
  link::Remotes& remotes_;
  QMap<QString, Connection> all_;
  QString awaited_;
  QTimer timer_;
};

}  // namespace gpulab
