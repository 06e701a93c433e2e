// `gpulab serve`: the remote end of a link, which also serves as the child process for isolated
// runs.
#pragma once

#include "gpu/run/hardware.h"

namespace gpulab::link {

// Answers requests on standard input until that ends. Needs a QCoreApplication.
void serve(const Hardware& hardware);

}  // namespace gpulab::link
