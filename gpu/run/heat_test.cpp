#include "gpu/run/heat_test.h"

#include <thread>

#include "gpu/clock.h"
#include "gpu/required.h"

namespace gpulab {
namespace {

constexpr std::chrono::milliseconds pollInterval{50};

}  // namespace

HeatTest::HeatTest(std::unique_ptr<Sensor> sensor, const QString& hardware, Stop stop)
    : sensor_(std::move(sensor)),
      stop_(std::move(stop)),
      log_{hardware, QDateTime::currentDateTimeUtc()} {
  if (sensor_) log_.timeline.slowdownCelsius = sensor_->slowdownCelsius();
  if (!sensor_ || !sensor_->read().celsius) throw Error(Code::NoSensor);
}

void HeatTest::hold(const QString& variant, double seconds,
                    const std::function<void(const Stop&, qint64& runs)>& work) {
  if (ended()) return;
  if (!start_) start_ = steadySeconds();
  Span span{variant, elapsed()};
  const std::optional<double> before = sensor_->joules();
  try {
    runGuarded(seconds, [&](const Stop& enough) { work(enough, span.runs); });
  } catch (const Error& error) {
    const Problem& problem = error.problem();
    log_.ending = problem.code == Code::HostMemory || problem.isOutOfGpuMemory()
                      ? HeatEnding::OutOfMemory
                      : HeatEnding::DeviceFailed;
  }
  span.to = elapsed();
  if (const auto after = sensor_->joules(); before && after && *after > *before)
    span.joules = *after - *before;
  log_.timeline.spans << span;
}

void HeatTest::rest(double seconds, const std::function<void()>& tick) {
  if (ended() || seconds == 0) return;
  if (!start_) start_ = steadySeconds();
  runGuarded(seconds, [&](const Stop& stop) {
    for (; !stop.stop_requested(); std::this_thread::sleep_for(pollInterval)) tick();
  });
}

// Runs `work` while a guard thread reads the sensor, so that overheating is noticed even when one
// run takes many seconds.
void HeatTest::runGuarded(double seconds, const Work& work) {
  takeReading();
  if (ended()) return;
  std::stop_source enough;
  const std::jthread guard([&, end = elapsed() + seconds](const Stop& workEnded) {
    while (!ended() && elapsed() < end && !workEnded.stop_requested()) {
      std::this_thread::sleep_for(pollInterval);
      takeReading();
      if (!ended() && stop_.stop_requested()) log_.ending = HeatEnding::Stopped;
    }
    enough.request_stop();
  });
  try {
    work(enough.get_token());
  } catch (const Stopped&) {
    return;
  }
}

// The log keeps fewer readings than the guard takes, but always the one that ends the test early.
void HeatTest::takeReading() {
  Reading reading = sensor_->read();
  reading.seconds = elapsed();
  if (!reading.celsius) {
    log_.ending = HeatEnding::SensorLost;
  } else if (*reading.celsius >=
             log_.timeline.slowdownCelsius.value_or(cautiousCelsius) - marginCelsius) {
    log_.ending = HeatEnding::TooHot;
  }
  QList<Reading>& readings = log_.timeline.readings;
  if (ended() || readings.isEmpty() ||
      reading.seconds - readings.last().seconds >= secondsBetweenReadings) {
    readings << reading;
  }
}

double HeatTest::elapsed() const { return steadySeconds() - required(start_); }

}  // namespace gpulab
