// The keys of a gpulab block that choose what is in sight: a diagram or a timeline, the lines of a
// listing, and the moments that a clicker steps through. Each throws an Error that names the line.
#pragma once

#include "ui/lessons/live_entries.h"

namespace gpulab {

Live readDiagram(const BlockEntries& entries);
Live readTimeline(const BlockEntries& entries, const QString& folder);
// Once the rest of `live` has been read.
void readLinesAndSteps(const BlockEntries& entries, Live& live);

}  // namespace gpulab
