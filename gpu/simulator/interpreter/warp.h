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
  Storage stack{};  // Of all lanes; see addresses::inStack.
  std::vector<Path> paths{};

  // Lanes that have decided nothing since a `return` statement, and where each met it.
  Mask returning = 0;
  std::array<std::pair<const Function*, int>, warpSize> returns{};

  std::deque<PendingCopy> copies{};
  std::array<Word, warpSize> committedGroups{};

  // Lanes that keep reading the same value from the same place are waiting for someone else.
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
