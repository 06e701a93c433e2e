#pragma once

#include "gpu/programs/program_log.h"
#include "ui/text/table.h"

// The run of a whole program, in words.
namespace gpulab::text {

// How it ended, in one sentence. It claims nothing of code that did not run.
QString endingOf(const programs::ProgramLog& log);
// A row for each kernel, with the counts of all its launches.
Table countsByKernel(const programs::ProgramLog& log);

// The ids and the titles of the example programs, in the order of learning.
QList<std::pair<QString, QString>> examples();

// One line, which starts as a finding's does.
QString describeWatch(const ThreadState& state);

}  // namespace gpulab::text
