#pragma once

#include "gpu/exercises/kernel_file.h"
#include "gpu/experiments/parameters.h"
#include "gpu/experiments/tile.h"
#include "gpu/simulator/coverage.h"

namespace gpulab {

struct UserMatrix;

constexpr int longestHeatSeconds = 600;

struct HeatPlan {
  double holdSeconds = 0;  // For each GPU variant.
  double restSeconds = 0;  // After each, to show it cooling.
};

struct Request {
  QString experiment;
  Parameters parameters;  // Complete and valid, from Experiment::valuesOf() or change().
  QStringList variants;
  QString device{};      // Its key. Empty for the default.
  bool runSlow = false;  // Also runs the CPU variants that would take minutes.
  std::optional<HeatPlan> heat{};
  std::optional<KernelFile>
      userKernel{};  // What the variant "own" stands for. It needs a CUDA device.
  std::shared_ptr<const UserMatrix> matrix{};  // What input=own stands for.
  CheckLevel check = CheckLevel::Auto;         // In the simulator.
  bool inTurns =
      false;  // For a ratio: the GPU variants are timed alternately, and their copies once.
};

// Part of a matrix, in more detail than a result's preview.
struct TileRequest {
  QString experiment;
  Parameters parameters;
  QString device;
  QString variant;  // Whose output is wanted; empty for an input.
  QString matrix;
  Region region;
  std::shared_ptr<const UserMatrix> numbers{};  // To put in place of the indices of input=own.
};

enum class Phase { Preparing, Measuring, Heating, Cooling, Connecting };

struct Progress {
  Phase phase = Phase::Preparing;
  QString variant{};
  double fraction = 0;                  // Of the variants, or of a heat test.
  std::optional<double> secondsLeft{};  // Of a long launch in the simulator.
};

}  // namespace gpulab
