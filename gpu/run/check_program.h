// Checks a whole program (a file with its own main()), and presents its ProgramLog as a Check.
#pragma once

#include "gpu/run/check.h"

namespace gpulab {

using ProgramRunner = std::function<programs::ProgramLog(
    const programs::ProgramRequest&, const Stop&, const programs::ProgramListener&)>;

// The Check for a finished run, which may have been loaded from a file.
Check checkOf(const KernelFile& file, const programs::ProgramLog& log);

// Builds a whole program and runs it on the simulator. A stop keeps what was found until then.
Check checkProgram(const CheckRequest& request, const Stop& stop,
                   const programs::ProgramListener& listener = {},
                   const ProgramRunner& run = programs::runProgram);

}  // namespace gpulab
