// Explanations for the findings that involve host code: failed CUDA calls, misused memory, missing
// synchronization, crashes and warnings.
#pragma once

#include "gpu/simulator/finding.h"

namespace gpulab::text {

// The sentences of a finding that only a whole program can have. Empty for any other.
QStringList hostSentencesOf(const Finding& finding);
// Where the memory was allocated and freed, and where the kernel was launched, as far as known.
QStringList historyOf(const Finding& finding);
// The line's number, with the name of its file if that is not the finding's own.
QString lineSeenFrom(const Finding& finding, const SourceLine& where);

}  // namespace gpulab::text
