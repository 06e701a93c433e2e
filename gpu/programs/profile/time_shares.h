// Divides a profiled run's time among CUDA's start-up, kernels, copies, other calls and host code.
#pragma once

#include "gpu/programs/program_log.h"

namespace gpulab::programs {

// All are in microseconds. Each moment counts once, towards the first field that applies.
struct TimeShares {
  double startUp = 0;  // CUDA's initialisation, which any program pays for once.
  double kernels = 0;
  double copying = 0;  // A copy or a memset runs, or the host is in such a call.
  double calls = 0;    // The host is in another CUDA call, and the GPU is idle.
  double host = 0;     // The program's own code.
  // Time in which two or more kernels or copies ran at once. It is also counted above.
  double overlap = 0;

  double withoutStartUp() const { return kernels + copying + calls + host; }
};

// The log must have a profile.
TimeShares sharesOf(const ProgramLog& log);

// Microseconds from the start of the GPU's first copy or kernel to the end of its last. The log
// must have a profile.
double gpuSpanOf(const ProgramLog& log);
// The intervals in which the host was in no CUDA call. The log must have a profile.
QList<Interval> hostStretches(const ProgramLog& log);

}  // namespace gpulab::programs
