#pragma once

#include "gpu/simulator/interpreter/turn.h"

// What the instructions do, a file for each family. Any of them may throw Halt.
namespace gpulab::sim {

// Calls `visit` with each key that the lanes have, and with a turn for the lanes that have it.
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
// For a function that has no PTX.
void callSystem(const Turn& turn, const std::string& name, const Call& call);

// Runs the shuffles, votes and __syncwarp calls whose lanes have all arrived.
void releaseWarpWide(Block& block, Warp& warp);
// Runs those whose lanes never will, and returns whether there were any.
bool breakWarpDeadlock(Block& block, Warp& warp);

// For when every thread that has not ended is at a barrier. Returns false if there is none.
bool passBarrier(Block& block);
// Barriers for a given number of threads. The result says whether any had its number.
void arriveAtBarrier(const Turn& turn);
bool passNamedBarriers(Block& block);

// Runs until every lane waits or has ended, or other warps deserve a turn.
void runWarp(Block& block, Warp& warp);
}  // namespace gpulab::sim
