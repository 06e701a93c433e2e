// Reads the keys of a `gpulab` block that choose what a slide displays: `diagram`, `timeline`,
// `lines` and `steps`. Each function throws an Error that names the line.
#pragma once

#include "ui/lessons/live_entries.h"

namespace gpulab {

LiveBlock readDiagram(const BlockEntries& entries);
LiveBlock readTimeline(const BlockEntries& entries, const QString& folder);
// Call this last: the valid lines and steps depend on the rest of `live`.
void readLinesAndSteps(const BlockEntries& entries, LiveBlock& live);

}  // namespace gpulab
