#pragma once

// Finding a moment of a run: a finding, a breakpoint, the write of an element. Those functions that
// take an archive replay it, so they belong on a worker, and throw Stopped.

#include "gpu/debugger/condition.h"
#include "gpu/debugger/replay.h"

namespace gpulab::debugger {

struct Moment {
  int step = 0;
  int thread = -1;  // The one that it is about, if any.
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

// Where that thread runs that line and, if a cell is named, touches it.
std::optional<Moment> findSite(const Recording& recording, const Site& site, const QString& cell);
Destination goToSite(Archive& archive, const Site& site, const QString& cell, const Stop& stop);

// The first step from `from` on whose line has a breakpoint that holds in one of its threads.
std::optional<Moment> findBreakpoint(const Recording& recording, const Breakpoints& breakpoints,
                                     int from);
// Looks through blocks and launches from `from` on, up to and including the block of `limit`.
Destination goToBreakpoint(Archive& archive, const Breakpoints& breakpoints, Position from,
                           std::optional<Position> limit, const Stop& stop);

// The access that wastes most, which is the one with something to teach. Null if there is none.
const Touch* costliestTouch(const Recording& recording);

struct Writer {
  Destination thread{};
  bool writesLater = false;  // In this launch, so the value on show is not its work.
  std::optional<Archive::HostWrite> host{};  // Then the value on show came from this call.
  bool isHostCode = false;       // Or from host code, which wrote managed or pinned memory.
  bool isBeyondArchive = false;  // A launch that was not kept may have written it.
};

// Who gave an element the value that it has after `step`. If no thread did, who writes it later in
// the same launch.
Writer findWriter(Archive& archive, const std::shared_ptr<const Recording>& recording, int step,
                  const RecordedArray& array, std::int64_t element, const Stop& stop);

}  // namespace gpulab::debugger
