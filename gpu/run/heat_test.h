#pragma once

#include "gpu/run/report.h"

namespace gpulab {

// Holds the GPU busy and logs its temperature, never past a margin below its slow-down point.
class HeatTest {
 public:
  static constexpr double marginCelsius = 5;

  // Throws unless the sensor gives both a temperature and the slow-down point.
  HeatTest(std::unique_ptr<Sensor> sensor, const QString& hardware, Stop stop);

  // Repeats `burst`, which must be short, for that long. Does nothing once the test has ended.
  void hold(const QString& variant, double seconds, const std::function<void()>& burst);
  void rest(double seconds, const std::function<void()>& tick);

  void endInFailure() { log_.ending = HeatEnding::DeviceFailed; }

  const HeatLog& log() const { return log_; }
  bool ended() const { return log_.ending != HeatEnding::Completed; }

 private:
  void repeatFor(double seconds, const std::function<void()>& work);
  void takeReading();
  double elapsed() const;

  std::unique_ptr<Sensor> sensor_;
  Stop stop_;
  HeatLog log_;
  std::optional<double> start_;
};

}  // namespace gpulab
