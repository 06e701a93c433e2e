// Saves and opens the log of a program's run. Opening one runs nothing. Errors name the file.
#pragma once

#include "gpu/programs/program_json.h"

namespace gpulab::programs {

// False for an experiment's results, and for a file that cannot be read.
bool isSavedRun(const QString& path);
ProgramLog openRun(const QString& path);
void saveRun(const ProgramLog& log, const QString& path, const Explain& explain);
// Throws Error unless the run was timed.
void saveTrace(const ProgramLog& log, const QString& path);

}  // namespace gpulab::programs
