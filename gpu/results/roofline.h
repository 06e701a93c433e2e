// The roofline model: how near each timed variant comes to its GPU's bandwidth and arithmetic
// limits.
#pragma once

#include "gpu/results/report.h"

namespace gpulab {

// Where one timed variant stands under its device's ceilings. Rates are the experiment's work in
// billions a second, and intensities its work for each byte of global memory.
struct RooflinePoint {
  enum class Bound { Memory, Arithmetic, FewBlocks, Launch, Caches, Other };

  const Result* result;
  double rate;
  double intensity;  // Counting the fewest bytes that the job needs.
  // Counting the bytes that the kernel requests, if those are more.
  std::optional<double> askedIntensity;
  double memoryRoof;
  std::optional<double> arithmeticRoof;  // Only where the work is floating-point arithmetic.
  Bound bound = Bound::Other;

  bool underArithmetic() const { return arithmeticRoof && *arithmeticRoof < memoryRoof; }
  double share() const { return rate / std::min(arithmeticRoof.value_or(memoryRoof), memoryRoof); }
};

// A point for each result that was timed on the device whose ceilings the report has. They refer to
// the report, which must outlive them.
QList<RooflinePoint> rooflineOf(const Report& report);

}  // namespace gpulab
