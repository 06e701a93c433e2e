#pragma once

#include <QString>

namespace gpulab {

QString version();

}  // namespace gpulab
