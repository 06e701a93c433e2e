// Throughputs and speed-ups, derived from a report's times.
#pragma once

#include "gpu/results/report.h"

namespace gpulab {

// Points into the report, which must outlive it.
class Comparison {
 public:
  explicit Comparison(const Report& report);

  // The baseline of every speed-up.
  const Result* bestCpu() const { return bestCpu_; }
  // The fastest kernel that does the real job in full precision.
  const Result* bestGpu() const { return bestGpu_; }

  // In billions of the experiment's WorkUnit per second, for the kernel alone.
  std::optional<double> throughput(const Result& result) const;
  std::optional<double> speedUp(const Result& result) const;
  std::optional<double> kernelSpeedUp(const Result& result) const;

 private:
  const Experiment& experiment_;
  double work_;
  const Result* bestCpu_ = nullptr;
  const Result* bestGpu_ = nullptr;
};

}  // namespace gpulab
