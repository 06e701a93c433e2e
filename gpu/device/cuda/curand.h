// cuRAND's Philox generator, loaded at run time, behind the Philox interface.
#pragma once

#include "gpu/device/device.h"

namespace gpulab::cuda {

// Whether a cuRAND is installed that both the driver and a card of this capability can run.
bool curandInstalled(int capability);

// Binds to the calling thread's current context.
std::unique_ptr<Philox> openCurand();

}  // namespace gpulab::cuda
