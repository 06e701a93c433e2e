#pragma once

#include "gpu/simulator/finding.h"

namespace gpulab::text {

// Such as "(3, 4)": no more axes than are needed, and two at least.
QString coordinates(const Dim3& at);
// "thread (3, 4) of block (0, 1)".
QString who(const std::optional<Site>& site);
// The same for the thread at fault, or "thread 3 of block 0" if that says enough.
QString threadOf(const Finding& finding);
QString kindName(const Finding& finding);
// The same, with its line.
QString titleOf(const Finding& finding);
// What happened, where, and what to do about it.
QString explain(const Finding& finding);
// As a compiler would put it: "file:line: kind: message". The finding's own file, if it has one,
// takes the place of `file`.
QString located(const QString& file, const Finding& finding);

}  // namespace gpulab::text
