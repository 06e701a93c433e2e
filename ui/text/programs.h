// Sentences and tables on a whole program's run, and the titles of the example programs.
#pragma once

#include "gpu/programs/program_log.h"
#include "ui/text/table.h"

namespace gpulab::text {

// How the program ended, in one sentence. It claims nothing about code that did not run.
QString endingOf(const programs::ProgramLog& log);
// A row for each kernel, with the counts of all its launches.
Table countsByKernel(const programs::ProgramLog& log);

// The ids and the titles of the example programs, in the order of learning.
QList<std::pair<QString, QString>> examples();

// A thread's variables on one line, which starts with "file:line:" as a finding does.
QString describeTrace(const ThreadState& state);

}  // namespace gpulab::text
