// Sentences and tables on the profile of a whole program's run on a real GPU. Unless noted, each
// ProgramLog passed here must have a profile.
#pragma once

// The run of a program on a real GPU, in words. The logs must have a profile.

#include "gpu/programs/program_log.h"
#include "ui/text/table.h"

namespace gpulab::text {

// Such as "82% is copying".
QString whereTimeWent(const programs::ProgramLog& log);
// The time in kernels, copies, calls and host code, the streams' overlap, and what was not timed.
QString timeInDetail(const programs::ProgramLog& log);
QString provenance(const programs::Profile& profile);
QString comparison(const programs::ProgramLog& log, const programs::ProgramLog& other,
                   const QString& otherName);

// A row for each kernel in each shape, and for each kind and size of copy. The longest come first.
Table workTable(const programs::ProgramLog& log);

// These two also work for a simulated run, which has no profile.
QString nameOf(const programs::WorkRecord& work);
QString describe(const programs::ProgramLog& log, const programs::WorkRecord& work);

}  // namespace gpulab::text
