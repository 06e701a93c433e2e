#pragma once

// A saved run of a program. Opening one runs nothing. Each Error names the file.

#include "gpu/programs/program_json.h"

namespace gpulab::programs {

// As opposed to the results of an experiment, or a file that cannot be read at all.
bool isSavedRun(const QString& path);
ProgramLog openRun(const QString& path);
void saveRun(const ProgramLog& log, const QString& path, const Explain& explain);
// Throws Error unless the run was timed.
void saveTrace(const ProgramLog& log, const QString& path);

}  // namespace gpulab::programs
