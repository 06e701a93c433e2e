#pragma once

#include "gpu/programs/run_program.h"
#include "gpu/run/hardware.h"

namespace gpulab {

// As programs::runProgram, but timed on this CUDA device, wherever that is. Any thread may call it.
programs::ProgramLog runProgramOn(const Hardware& hardware, const DeviceInfo& device,
                                  programs::ProgramRequest request, const Stop& stop,
                                  programs::ProgramListener listener);

programs::RealGpu realGpuOf(const DeviceInfo& device);

}  // namespace gpulab
