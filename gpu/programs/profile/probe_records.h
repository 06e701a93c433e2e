// Parses the CUPTI records written by the probe (probe.cpp.in), which is preloaded into a program
// on a real GPU.
#pragma once

#include "gpu/programs/program_log.h"

namespace gpulab::programs {

struct ProbeRecords {
  bool began = false, isFull = false;
  QString refusal{};  // CUPTI's reason, if profiling could not begin.
  double microseconds = 0;
  QList<CallRecord> calls{};  // Their source lines are filled in later, from `backtraces`.
  QList<QList<quint64>>
      backtraces{};          // For each call: offsets in the program, the innermost first.
  QList<WorkRecord> work{};  // In the order in which it started.
  QList<LaunchRecord> launches{};
  int failedCall = -1, error = 0;  // The first call that failed, and its error.
};

// The file may end anywhere, since the program may have crashed.
ProbeRecords readProbeRecords(const QByteArray& text);

}  // namespace gpulab::programs
