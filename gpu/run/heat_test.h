// Keeps a GPU busy while logging its temperature, and stops a safe margin below the point at which
// the GPU throttles.
#pragma once

#include "gpu/results/report.h"

namespace gpulab {

class HeatTest {
 public:
  using Work = std::function<void(const Stop&)>;
  static constexpr double marginCelsius = 5;
  // Assumed for a card that reports no slowdown temperature. Those of laptops start at about 85 °C.
  static constexpr double cautiousCelsius = 80;

  // Throws unless the sensor gives a temperature.
  HeatTest(std::unique_ptr<Sensor> sensor, const QString& hardware, Stop stop);

  // hold() runs `work`, which must loop until its Stop is requested and count its runs in `runs`.
  // rest() lets the GPU cool. Both do nothing once the test has ended.
  void hold(const QString& variant, double seconds,
            const std::function<void(const Stop&, qint64& runs)>& work);
  void rest(double seconds, const std::function<void()>& tick);

  const HeatLog& log() const { return log_; }

 private:
  bool ended() const { return log_.ending != HeatEnding::Completed; }
  void runGuarded(double seconds, const Work& work);
  void takeReading();
  double elapsed() const;

  std::unique_ptr<Sensor> sensor_;
  Stop stop_;
  HeatLog log_;
  std::optional<double> start_;
};

}  // namespace gpulab
