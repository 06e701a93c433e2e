#pragma once

// Where a timed run's time went. Each moment counts once, for the first of these that holds.

#include "gpu/programs/program_log.h"

namespace gpulab::programs {

// In microseconds.
struct TimeShares {
  double startUp = 0;  // Of CUDA itself, which any program pays once.
  double kernels = 0;
  double copying = 0;  // A copy or a memset runs, or the host is in such a call.
  double calls = 0;    // The host is in another CUDA call, and the GPU is idle.
  double host = 0;     // The program's own code.
  // Among those: two or more pieces of work ran at once.
  double overlap = 0;

  double withoutStartUp() const { return kernels + copying + calls + host; }
};

// The log must have a profile.
TimeShares sharesOf(const ProgramLog& log);

// When the host was in no CUDA call.
QList<Interval> hostStretches(const ProgramLog& log);

}  // namespace gpulab::programs
