#pragma once

// A whole program, run on a CUDA device at the far end of a link.

#include "gpu/link/link.h"
#include "gpu/programs/run_program.h"

namespace gpulab::link {

// Sends the sources and their headers, and passes on what the program prints. Throws Error.
programs::ProgramLog runProgram(Link& link, const DeviceInfo& device,
                                const programs::ProgramRequest& request, const Stop& stop,
                                const programs::ProgramListener& listener);

// For the far end: writes the files of such a message into the folder. Throws Error.
programs::ProgramRequest unpackProgram(const QJsonObject& message, const QString& folder);

}  // namespace gpulab::link
