#pragma once

#include "gpu/run/check.h"

namespace gpulab {

// Builds a whole program and runs it on the simulator. A stop keeps what was found until then.
Check checkProgram(const CheckRequest& request, const Stop& stop,
                   const programs::ProgramListener& listener = {});

}  // namespace gpulab
