// The simulator's speed on the multiply with 16×16 tiles, beside programs that do a like job.
#pragma once

#include "gpu/run/runner.h"

namespace gpulab {

struct SimulatorFigure {
  QString ratio;
  double milliseconds = 0;
  QString peer;
  std::optional<double> peerMilliseconds{};  // Unless the peer is not installed, or has failed.
};

// `program` is GPU Lab itself, which one figure times from its start to its end. Throws Error.
QList<SimulatorFigure> benchSimulator(Runner& runner, const QString& program);

}  // namespace gpulab
