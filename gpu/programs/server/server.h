#pragma once

#include "gpu/programs/reporter.h"
#include "gpu/programs/user_files.h"
#include "gpu/stop.h"

namespace gpulab::programs {

struct ServerOptions {
  UserFiles files;
  Stop stop{};
  CheckLevel check = CheckLevel::Auto;
  // So many steps in which no block ends are taken for an endless loop.
  qint64 patience = 4'000'000'000;
  LaunchListener progressed{};
  QList<SourceLine> watchedLines{};
  std::optional<int> keepsLaunchesFrom{};
  std::function<void(const ThreadState&)> watched{};
  sim::Observer* counter = nullptr;
  // The simulator needs several times as much again for its analyses.
  qint64 deviceBytes = qint64{2} << 30;
  // What ptxas -v says of this PTX, from which occupancy follows. Empty if it cannot be run.
  std::function<QString(const QByteArray& ptx)> assemble{};
  // The program was started by itself, so its own exit status must tell of findings.
  bool ownsExitStatus = false;
};

// How a program's connection ended.
struct Farewell {
  bool otherVersion = false;
  bool signalExplained = false;  // There is a finding for the signal that ended it.
  SourceLine stoppedAt{};        // Where it was when it was told to stop.
};

// Plays the GPU for one program, until that closes its socket or a stop is asked for.
Farewell serve(int socket, int process, const ServerOptions& options, Reporter& reporter);

}  // namespace gpulab::programs
