// Benchmarks the simulator against Oclgrind and PoCL, on the matrix multiply with 16×16 tiles.
#pragma once

#include "gpu/run/runner.h"

namespace gpulab {

struct SimulatorFigure {
  QString ratio;
  double milliseconds = 0;
  QString peer;
  std::optional<double> peerMilliseconds{};  // Empty if the peer is not installed, or failed.
};

// `executable` is the path of the gpulab executable, since one figure times a whole command. Throws
// Error.
QList<SimulatorFigure> benchSimulator(Runner& runner, const QString& executable);

}  // namespace gpulab
