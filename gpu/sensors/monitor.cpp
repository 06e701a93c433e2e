#include "gpu/sensors/monitor.h"

#include <QTimer>

#include "gpu/clock.h"

namespace gpulab {

Monitor::Monitor() {
  thread_.setObjectName("sensors");
  thread_.start();
}

Monitor::~Monitor() {
  thread_.quit();
  thread_.wait();
}

void Monitor::startPolling(const OpenSensor& open) {
  if (poller_) poller_->deleteLater();
  timeline_ = {};
  running_.clear();
  Q_EMIT changed();

  auto* timer = new QTimer;
  poller_ = timer;
  timer->moveToThread(&thread_);
  connect(&thread_, &QThread::finished, timer, &QObject::deleteLater);
  QMetaObject::invokeMethod(timer, [this, timer, open, generation = ++generation_] {
    const std::shared_ptr<Sensor> sensor = open();
    if (!sensor) return;
    const auto poll = [this, sensor, generation, slowdown = sensor->slowdownCelsius()] {
      QMetaObject::invokeMethod(this, [this, generation, slowdown, reading = sensor->read()] {
        if (generation != generation_) return;
        timeline_.slowdownCelsius = slowdown;
        add(reading);
      });
    };
    connect(timer, &QTimer::timeout, timer, poll);
    timer->start(static_cast<int>(1000 * secondsBetweenReadings));
    poll();
  });
}

void Monitor::setRunning(const QString& variant) {
  if (variant == running_) return;
  const double now = steadySeconds();
  if (!running_.isEmpty()) timeline_.spans.last().to = now;
  running_ = variant;
  if (!variant.isEmpty()) timeline_.spans << Span{variant, now, now};
  forgetBefore(now - keptSeconds);
}

void Monitor::add(const Reading& reading) {
  timeline_.readings << reading;
  if (!running_.isEmpty()) timeline_.spans.last().to = steadySeconds();
  forgetBefore(reading.seconds - keptSeconds);
  Q_EMIT changed();
}

void Monitor::forgetBefore(double seconds) {
  QList<Reading>& readings = timeline_.readings;
  while (!readings.isEmpty() && readings.first().seconds < seconds) readings.removeFirst();
  const qsizetype open = running_.isEmpty() ? 0 : 1;
  while (timeline_.spans.size() > open && timeline_.spans.first().to < seconds)
    timeline_.spans.removeFirst();
}

}  // namespace gpulab
