#pragma once

#include "gpu/programs/build/workshop.h"
#include "gpu/programs/run_program.h"
#include "gpu/programs/server/server.h"

namespace gpulab::programs {

class Profiler;

// The workshop holds the built program.
struct Supervision {
  const ProgramRequest& request;
  const Workshop& workshop;
  const ServerOptions& options;
  const ProgramListener& listener;
  Reporter& reporter;
  Profiler* profiler = nullptr;
};

// Runs the program to its end, a limit or a stop, and is its GPU meanwhile. Throws Error.
void supervise(const Supervision& job, const Stop& stop);

}  // namespace gpulab::programs
