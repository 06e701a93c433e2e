// Polls a GPU's sensor on a background thread, and keeps the last few minutes as a Timeline.
#pragma once

#include <QObject>
#include <QThread>
#include <functional>
#include <memory>

#include "gpu/sensors/sensor.h"

namespace gpulab {

class Monitor : public QObject {
  Q_OBJECT

 public:
  using OpenSensor = std::function<std::unique_ptr<Sensor>()>;
  static constexpr double keptSeconds = 660;

  Monitor();
  ~Monitor() override;

  // Starts a new timeline, which stays empty if `open` gives null.
  void startPolling(const OpenSensor& open);
  // Shades the timeline with this variant from now on. Empty ends the shading.
  void setRunning(const QString& variant);
  const Timeline& timeline() const { return timeline_; }
  void add(const Reading& reading);

 Q_SIGNALS:
  void changed();

 private:
  void forgetBefore(double seconds);

  QThread thread_;
  QObject* poller_ = nullptr;  // Lives on thread_, and is deleted there.
  int generation_ = 0;
  Timeline timeline_;
  QString running_;
};

}  // namespace gpulab
