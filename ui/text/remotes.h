// Messages about connecting to a remote machine, and about losing the connection.
#pragma once

#include "gpu/problem.h"

namespace gpulab::text {

QString ofRemote(const Problem& problem);
QString waitingFor(const QString& command);

}  // namespace gpulab::text
