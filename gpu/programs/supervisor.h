// Starts a built program, serves its CUDA calls, collects its output and enforces its limits.
#pragma once

#include "gpu/programs/build/build_directory.h"
#include "gpu/programs/run_program.h"
#include "gpu/programs/server/server.h"

namespace gpulab::programs {

class Profiler;

// The executable is the file "program" in the scratch folder.
struct Supervision {
  const ProgramRequest& request;
  const BuildDirectory& buildDirectory;
  const ServerOptions& options;
  const ProgramListener& listener;
  Reporter& reporter;
  Profiler* profiler = nullptr;
};

// Returns when the program ends, reaches a limit or is stopped. Throws Error.
void supervise(const Supervision& job, const Stop& stop);

}  // namespace gpulab::programs
