// Searches a run for the step of a finding, a breakpoint, or the write of an element. Functions
// that take an archive replay it, so call them on a worker thread; they may throw Stopped.
#pragma once

#include "gpu/debugger/condition.h"
#include "gpu/debugger/replay.h"

namespace gpulab::debugger {

struct Moment {
  int step = 0;
  int thread = -1;  // The thread concerned, or -1 for none.
};

// The recording is null if nothing was found.
struct Destination {
  std::shared_ptr<const Recording> recording{};
  Moment moment{};
};

struct Breakpoint {
  SourceLine where;
  Condition condition{};
};
using Breakpoints = QList<Breakpoint>;

// Finds the step at which the site's thread runs the site's line and, if `cell` is not empty,
// accesses that cell.
std::optional<Moment> findSite(const Recording& recording, const Site& site, const QString& cell);
Destination goToSite(Archive& archive, const Site& site, const QString& cell, const Stop& stop);

// The first step from `from` on whose line has a breakpoint that holds in one of its threads.
std::optional<Moment> findBreakpoint(const Recording& recording, const Breakpoints& breakpoints,
                                     int from);
// Looks through blocks and launches from `from` on, up to and including the block of `limit`.
Destination goToBreakpoint(Archive& archive, const Breakpoints& breakpoints, Position from,
                           std::optional<Position> limit, const Stop& stop);

// The access with the worst coalescing or bank conflicts, which is the most instructive one to
// show. Null if the recording has no access.
const Touch* costliestTouch(const Recording& recording);

struct Writer {
  Destination thread{};
  // The host call that wrote the value shown, if one did.
  std::optional<Archive::HostWrite> host{};
  bool isHostCode = false;       // Host code wrote it directly, in managed or pinned memory.
  bool isBeyondArchive = false;  // A launch that was not kept may have written it.
};

// Who gave an element the value that it has after `step`. If no thread did, who writes it later in
// the same launch.
Writer findWriter(Archive& archive, const std::shared_ptr<const Recording>& recording, int step,
                  const RecordedArray& array, std::int64_t element, const Stop& stop);

}  // namespace gpulab::debugger
