#include "gpu/run/heat_test.h"

#include <QScopeGuard>
#include <thread>

#include "gpu/clock.h"

namespace gpulab {

HeatTest::HeatTest(std::unique_ptr<Sensor> sensor, const QString& hardware, Stop stop)
    : sensor_(std::move(sensor)),
      stop_(std::move(stop)),
      log_{hardware, QDateTime::currentDateTimeUtc()} {
  if (sensor_) log_.timeline.slowdownCelsius = sensor_->slowdownCelsius();
  if (!log_.timeline.slowdownCelsius || !sensor_->read().celsius) throw Error(Code::NoSensor);
}

void HeatTest::hold(const QString& variant, double seconds, const std::function<void()>& burst) {
  if (ended()) return;
  if (!start_) start_ = steadySeconds();
  const double from = elapsed();
  const auto shade = qScopeGuard([&] { log_.timeline.spans << Span{variant, from, elapsed()}; });
  repeatFor(seconds, burst);
}

void HeatTest::rest(double seconds, const std::function<void()>& tick) {
  if (!start_) start_ = steadySeconds();
  repeatFor(seconds, [&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(25));
    tick();
  });
}

void HeatTest::repeatFor(double seconds, const std::function<void()>& work) {
  const double end = elapsed() + seconds;
  try {
    while (!ended() && elapsed() < end) {
      throwIfStopped(stop_);
      takeReading();
      if (!ended()) work();
    }
  } catch (const Stopped&) {
    log_.ending = HeatEnding::Stopped;
  }
}

// The guard looks before every burst; the log keeps fewer readings, and always the last.
void HeatTest::takeReading() {
  Reading reading = sensor_->read();
  reading.seconds = elapsed();
  if (!reading.celsius) {
    log_.ending = HeatEnding::SensorLost;
  } else if (*reading.celsius >= *log_.timeline.slowdownCelsius - marginCelsius) {
    log_.ending = HeatEnding::TooHot;
  }
  QList<Reading>& readings = log_.timeline.readings;
  if (ended() || readings.isEmpty() ||
      reading.seconds - readings.last().seconds >= secondsBetweenReadings) {
    readings << reading;
  }
}

double HeatTest::elapsed() const { return steadySeconds() - *start_; }

}  // namespace gpulab
