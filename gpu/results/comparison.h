#pragma once

#include "gpu/results/report.h"

namespace gpulab {

// The figures that follow from a report, which must outlive this.
class Comparison {
 public:
  explicit Comparison(const Report& report);

  // The baseline of every speed-up.
  const Result* bestCpu() const { return bestCpu_; }
  // The fastest kernel that does the real job in full precision.
  const Result* bestGpu() const { return bestGpu_; }

  // In thousand millions of the experiment's WorkUnit a second, for the kernel alone.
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
