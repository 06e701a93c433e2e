#pragma once

// Reads the file that the probe writes.

#include "gpu/programs/program_log.h"

namespace gpulab::programs {

struct ProbeRecords {
  bool began = false, isFull = false;
  QString refusal{};  // CUPTI's word for why it did not begin.
  double microseconds = 0;
  QList<CallRecord> calls{};  // Without their lines.
  QList<QList<quint64>>
      backtraces{};          // For each call: offsets in the program, the innermost first.
  QList<WorkRecord> work{};  // In the order in which it started.
  QList<LaunchRecord> launches{};
  int failedCall = -1, error = 0;  // The first that returned an error.
};

// The file may end anywhere, since the program may have crashed.
ProbeRecords readProbeRecords(const QByteArray& text);

}  // namespace gpulab::programs
