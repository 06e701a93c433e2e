#pragma once

// The run of a program on a real GPU, in words. The logs must have a profile.

#include "gpu/programs/program_log.h"
#include "ui/text/table.h"

namespace gpulab::text {

// Such as "82% is copying".
QString whereTimeWent(const programs::ProgramLog& log);
// The other shares, the overlap, and what was left out.
QString timeInDetail(const programs::ProgramLog& log);
QString provenance(const programs::Profile& profile);
QString comparison(const programs::ProgramLog& log, const programs::ProgramLog& other,
                   const QString& otherName);

// A row for each kernel in each shape, and for each kind and size of copy. The longest come first.
Table workTable(const programs::ProgramLog& log);

// These two serve for a simulated run too.
QString nameOf(const programs::WorkRecord& work);
QString describe(const programs::ProgramLog& log, const programs::WorkRecord& work);

}  // namespace gpulab::text
