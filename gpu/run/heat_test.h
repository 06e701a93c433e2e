#pragma once

#include "gpu/results/report.h"

namespace gpulab {

// Holds the GPU busy and logs its temperature, never past a margin below its slow-down point.
class HeatTest {
 public:
  using Work = std::function<void(const Stop&)>;
  static constexpr double marginCelsius = 5;
  // For a card that names no slow-down point. Laptops' lie from about 85 °C.
  static constexpr double cautiousCelsius = 80;

  // Throws unless the sensor gives a temperature.
  HeatTest(std::unique_ptr<Sensor> sensor, const QString& hardware, Stop stop);

  // `work` goes on until its stop is requested. Both do nothing once the test has ended.
  // It counts the results that it makes.
  void hold(const QString& variant, double seconds,
            const std::function<void(const Stop&, qint64& runs)>& work);
  void rest(double seconds, const std::function<void()>& tick);

  const HeatLog& log() const { return log_; }

 private:
  bool ended() const { return log_.ending != HeatEnding::Completed; }
  void watch(double seconds, const Work& work);
  void takeReading();
  double elapsed() const;

  std::unique_ptr<Sensor> sensor_;
  Stop stop_;
  HeatLog log_;
  std::optional<double> start_;
};

}  // namespace gpulab
