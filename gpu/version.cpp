#include "gpu/version.h"

namespace gpulab {

QString version() { return GPULAB_VERSION; }

}  // namespace gpulab
