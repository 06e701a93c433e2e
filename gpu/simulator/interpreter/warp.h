// A warp's state: the groups into which its lanes have diverged, its stack, and its pending
// asynchronous copies.
#pragma once

#include "gpu/simulator/interpreter/frame.h"
#include "gpu/simulator/observer.h"

namespace gpulab::sim {

// Lanes of one warp that are at the same instruction of the same call.
struct Path {
  enum class State { Ready, Spinning, AtWarpWide, AtBarrier, AtNamedBarrier };

  std::shared_ptr<Frame> frame;
  Mask lanes = 0;
  int at = 0, rank = 0;
  State state = State::Ready;

  const Instruction& instruction() const { return frame->function.code[at]; }
  void advance() {
    rank = instruction().nextRank;
    ++at;
    state = State::Ready;
  }
};

// A cp.async between its start and the wait for it.
struct PendingCopy {
  Access store;
  std::array<std::array<std::pair<Word, Taint>, mostOperands>, warpSize> words{};
  std::array<Word, warpSize> groups{};
};

struct Warp {
  int index = 0;
  Mask present = 0, alive = 0;
  std::array<Words, 3> threadIndex{};
  Storage stack{};  // The stacks of all lanes, interleaved; see addresses::inStack.
  std::vector<Path> paths{};

  // The lanes that have met no condition or call since a `return` statement. `returns` says where
  // that statement was for each lane.
  Mask returning = 0;
  std::array<std::pair<const Function*, int>, warpSize> returns{};

  std::deque<PendingCopy> copies{};
  std::array<Word, warpSize> committedGroups{};

  // Detects spin-waits: a warp that keeps reading the same value from the same address is waiting
  // for another.
  std::array<Word, 4> recentPolls{};
  int idlePolls = 0;

  void notePoll(Word address, Word value, bool changedAnything) {
    const Word poll = address * 31 + value;
    if (!changedAnything && std::ranges::count(recentPolls, poll) > 0) {
      ++idlePolls;
    } else {
      recentPolls = {recentPolls[1], recentPolls[2], recentPolls[3], poll};
      idlePolls = 0;
    }
  }
};

}  // namespace gpulab::sim
