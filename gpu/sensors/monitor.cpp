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

void Monitor::watch(const OpenSensor& open) {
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
}

void Monitor::add(const Reading& reading) {
  timeline_.readings << reading;
  if (!running_.isEmpty()) timeline_.spans.last().to = steadySeconds();
  const double oldest = reading.seconds - keptSeconds;
  timeline_.readings.removeIf([&](const Reading& each) { return each.seconds < oldest; });
  timeline_.spans.removeIf([&](const Span& span) { return span.to < oldest; });
  Q_EMIT changed();
}

}  // namespace gpulab
