#pragma once

#include "gpu/results/report.h"

namespace gpulab {

// Where one timed variant stands under its device's ceilings. Rates are the experiment's work in
// billions a second, and intensities its work for each byte of global memory.
struct RooflinePoint {
  enum class Bound { Memory, Arithmetic, FewBlocks, Launch, Caches, Other };

  const Result* result;
  double rate;
  double intensity;                      // With the fewest bytes that the job needs.
  std::optional<double> askedIntensity;  // With those that the kernel asks for, if more.
  double memoryRoof;
  std::optional<double> arithmeticRoof;  // Only where the work is floating-point arithmetic.
  Bound bound = Bound::Other;

  bool underArithmetic() const { return arithmeticRoof && *arithmeticRoof < memoryRoof; }
  double share() const { return rate / (underArithmetic() ? *arithmeticRoof : memoryRoof); }
};

// Those of the device that the report has ceilings for. They point into the report.
QList<RooflinePoint> rooflineOf(const Report& report);

}  // namespace gpulab
