// A call frame: the registers and stack position of one call, shared by the lanes that made it
// together.
#pragma once

#include <memory>

#include "gpu/simulator/routine.h"

namespace gpulab::sim {

class Frame {
 public:
  // Throws Halt if the block's calls have too many registers.
  Frame(Block& block, const Function& callee, std::shared_ptr<Frame> parent, int at, int line);
  ~Frame();
  Frame(const Frame&) = delete;
  Frame& operator=(const Frame&) = delete;

  std::size_t stackEnd() const { return stackBase + addresses::wholeRows(function.frameBytes); }
  // A digest of an instruction of this function, together with the calls that led to it.
  std::size_t chainTo(int at) const { return chain * 1'000'003 + at; }

  const Function& function;
  const Routine& routine;
  std::shared_ptr<Frame> caller;
  int callAt, callLine;
  int depth = 0;
  std::size_t stackBase = 0;
  std::size_t chain = 0;  // A digest of the calls that led here.
  std::vector<Register> registers;
  // The line marker by which a lane entered its current line, and the one that it passed last.
  struct LineVisit {
    const Instruction *first = nullptr, *latest = nullptr;
  };
  std::vector<std::array<LineVisit, warpSize>> lineVisits;  // For each depth of inlining.

 private:
  Block& block_;
};

}  // namespace gpulab::sim
