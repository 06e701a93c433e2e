// Runs and profiles a user's whole program on a real CUDA device, local or remote.
#pragma once

#include "gpu/programs/run_program.h"
#include "gpu/run/hardware.h"

namespace gpulab {

// Like programs::runProgram(), but on `device`. Any thread may call it.
programs::ProgramLog runProgramOn(const Hardware& hardware, const DeviceInfo& device,
                                  programs::ProgramRequest request, const Stop& stop,
                                  programs::ProgramListener listener);

programs::RealGpu realGpuOf(const DeviceInfo& device);

}  // namespace gpulab
