// Declares how the interpreter executes each family of instructions. Any of these may throw Halt.
#pragma once

#include "gpu/simulator/interpreter/turn.h"

namespace gpulab::sim {

// Groups the active lanes by `keyOf`, and calls `visit` with each key and the lanes that have it.
template <typename KeyOf, typename Visit>
void forEachGroup(const Turn& turn, const KeyOf& keyOf, const Visit& visit) {
  for (Mask rest = turn.lanes; rest != 0;) {
    const auto key = keyOf(firstLane(rest));
    Turn part = turn;
    part.lanes = 0;
    forEachLane(rest, [&](int lane) { part.lanes |= keyOf(lane) == key ? maskOf(lane) : 0; });
    rest &= ~part.lanes;
    visit(key, part);
  }
}

void compute(const Turn& turn);

void startLine(const Turn& turn);

void load(const Turn& turn);
void store(const Turn& turn);
void atomic(const Turn& turn);
void startCopy(const Turn& turn);
// Finishes each lane's copies, except its latest groups.
void awaitCopies(const Turn& turn, Word groupsLeft);
void copyBulk(const Turn& turn);

void sampleTexture(const Turn& turn);
// Gives the address of a cell of a surface, and whether it is to be accessed.
void locateTexel(const Turn& turn);
void queryTexture(const Turn& turn);

void multiplyMatrices(const Turn& turn);

// These may add paths to the warp, so `path` must be a copy that is not among them.
void call(const Turn& turn, const Path& path);
void returnToCaller(const Turn& turn, Path& path);
void prepareStack(const Turn& turn, const Frame& frame);
// Calls a function that has no PTX, such as printf or malloc.
void callSystem(const Turn& turn, const std::string& name, const Call& call);

// Runs the shuffles, votes and __syncwarp calls whose lanes have all arrived.
void releaseWarpWide(Block& block, Warp& warp);
// Forces warp-wide operations whose missing lanes will never arrive. Returns whether there were
// any.
bool breakWarpDeadlock(Block& block, Warp& warp);

// Releases __syncthreads. Call it when every live thread is at a barrier. Returns false if no
// thread is left.
bool passBarrier(Block& block);
// Named barriers wait for a given number of threads. passNamedBarriers returns whether any of them
// was complete and has been released.
void arriveAtBarrier(const Turn& turn);
bool passNamedBarriers(Block& block);

// Runs until every lane waits or has ended, or other warps deserve a turn.
void runWarp(Block& block, Warp& warp);
}  // namespace gpulab::sim
