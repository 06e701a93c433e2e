#pragma once

#include "ui/pages/threads/playhead.h"
#include "ui/text/counts.h"

namespace gpulab::text {

inline bool isCostly(const Trace::Event& event) { return isCostly(event.cost, event.fewest); }

// What the warp does at this event, and what that costs.
QString narrate(const Trace& trace, const Trace::Event& event);
QString cellName(const Trace::Array& array, int cell);
QString whoTouched(const Trace& trace, int array, int cell,
                   const std::optional<Playhead::Touch>& touch);

}  // namespace gpulab::text
