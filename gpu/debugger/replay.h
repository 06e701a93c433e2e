// Makes recordings by replaying archived launches. Both functions need a launch that has a memory
// snapshot, and may throw Stopped.
#pragma once

#include "gpu/debugger/archive.h"
#include "gpu/debugger/recording.h"

namespace gpulab::debugger {

// The recording contains the block of `position`, and starts at or just after that step.
std::shared_ptr<const Recording> record(Archive& archive, Position position, const Stop& stop);

// Records one block after another from `from` on, without the values of arrays, until `isFound`
// says so. Returns where that recording starts. Blocks that are not `wanted` are not run.
std::optional<Position> scanLaunch(Archive& archive, Position from,
                                   const std::function<bool(qint64 block)>& wanted,
                                   const std::function<bool(const Recording&)>& isFound,
                                   const Stop& stop);

}  // namespace gpulab::debugger
