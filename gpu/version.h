// The program's version, which the build supplies.
#pragma once

#include <QString>

namespace gpulab {

QString version();

}  // namespace gpulab
