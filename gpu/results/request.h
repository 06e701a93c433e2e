// What a Runner can be asked for (a run, or a tile of a matrix), and the progress that it reports.
#pragma once

#include "gpu/exercises/kernel_file.h"
#include "gpu/experiments/parameters.h"
#include "gpu/experiments/tile.h"
#include "gpu/simulator/coverage.h"

namespace gpulab {

struct UserMatrix;

constexpr int longestHeatSeconds = 600;

struct HeatPlan {
  double holdSeconds = 0;  // How long each GPU variant is kept running.
  double restSeconds = 0;  // The pause after each variant, to show the GPU cooling.
};

struct Request {
  QString experiment;
  Parameters parameters;  // Complete and valid, from Experiment::valuesOf() or change().
  QStringList variants;
  QString device{};      // A DeviceInfo::key(), or empty for the default device.
  bool runSlow = false;  // Also runs the variants that would take minutes.
  std::optional<HeatPlan> heat{};
  std::optional<KernelFile>
      userKernel{};  // What the variant "own" stands for. It needs a CUDA device.
  std::shared_ptr<const UserMatrix> matrix{};  // What input=own stands for.
  CheckLevel check = CheckLevel::Auto;         // How much the simulator checks.
  // Times the GPU variants alternately, for a fair ratio between them. Their copies are timed only
  // once.
  bool timesInterleaved = false;
};

// Part of a matrix, in more detail than a result's preview.
struct TileRequest {
  QString experiment;
  Parameters parameters;
  QString device;
  QString variant;  // Whose output is wanted; empty for an input.
  QString matrix;
  Region region;
  // The user's matrix, whose values replace the indices that input=own runs on.
  std::shared_ptr<const UserMatrix> numbers{};
};

enum class Phase { Preparing, Measuring, Heating, Cooling, Connecting };

struct Progress {
  Phase phase = Phase::Preparing;
  QString variant{};
  double fraction = 0;                  // How much of the run or heat test is done.
  std::optional<double> secondsLeft{};  // An estimate, during a long simulated launch.
};

}  // namespace gpulab
