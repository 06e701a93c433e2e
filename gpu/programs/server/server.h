// The server that acts as one program's GPU: it receives CUDA calls over a socket, and runs them on
// the simulator.
#pragma once

#include "gpu/programs/reporter.h"
#include "gpu/programs/user_files.h"
#include "gpu/stop.h"

namespace gpulab::programs {

struct ServerOptions {
  UserFiles files;
  Stop stop{};
  CheckLevel check = CheckLevel::Auto;
  // After this many steps in which no block finishes, the kernel is taken to be in an endless loop.
  qint64 endlessLoopSteps = 4'000'000'000;
  LaunchListener progressed{};
  QList<SourceLine> watchedLines{};
  std::optional<int> keepsLaunchesFrom{};
  std::function<void(const ThreadState&)> watched{};
  sim::Observer* counter = nullptr;
  // The limit on the program's allocations. The analyses need several times as much memory again.
  qint64 deviceBytes = qint64{2} << 30;
  // What ptxas -v says of this PTX, from which occupancy follows. Empty if it cannot be run.
  std::function<QString(const QByteArray& ptx)> assemble{};
  // The program was started directly, not by GPU Lab, so findings must show in its exit status.
  bool reportsInExitStatus = false;
};

// How a program's connection ended.
struct ConnectionEnd {
  bool otherVersion = false;
  bool signalExplained = false;  // There is a finding for the signal that ended it.
  SourceLine stoppedAt{};        // Where it was when it was told to stop.
};

// Serves calls until the program closes its socket or a stop is requested.
ConnectionEnd serve(int socket, int process, const ServerOptions& options, Reporter& reporter);

}  // namespace gpulab::programs
