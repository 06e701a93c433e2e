// Runs a whole program on a CUDA device at the other end of a link.
#pragma once

#include "gpu/link/link.h"
#include "gpu/programs/run_program.h"

namespace gpulab::link {

// Sends the sources and their headers, and passes on what the program prints. Throws Error.
programs::ProgramLog runProgram(Link& link, const DeviceInfo& device,
                                const programs::ProgramRequest& request, const Stop& stop,
                                const programs::ProgramListener& listener);

// The server's side: writes the files from runProgram's message into `folder`, and returns the
// request that runs them. Throws Error.
programs::ProgramRequest unpackProgram(const QJsonObject& message, const QString& folder);

}  // namespace gpulab::link
