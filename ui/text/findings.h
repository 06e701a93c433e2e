// Titles and explanations for the findings of the compiler and the simulator.
#pragma once

#include "gpu/simulator/finding.h"

namespace gpulab::text {

// Such as "(3, 4)": no more axes than are needed, and two at least.
QString coordinates(const Dim3& at);
// Names a thread, such as "thread (3, 4) of block (0, 1)".
QString threadName(const std::optional<Site>& site);
// Names the thread at fault, as who() does, or as "thread 3 of block 0" if y and z are all zero.
QString threadOf(const Finding& finding);
QString kindName(const Finding& finding);
// The finding's kindName() and its line, such as "Race, line 12".
QString titleOf(const Finding& finding);
// What happened, where, and what to do about it.
QString explain(const Finding& finding);
// As a compiler would put it: "file:line: kind: message". The finding's own file, if it has one,
// takes the place of `file`.
QString located(const QString& file, const Finding& finding);

}  // namespace gpulab::text
