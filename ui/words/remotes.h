#pragma once

#include "gpu/problem.h"

namespace gpulab::words {

QString ofRemote(const Problem& problem);
QString waitingFor(const QString& command);

}  // namespace gpulab::words
