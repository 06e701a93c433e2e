#include "gpu/simulator/ptx/returns.h"

namespace gpulab::sim {
namespace {

// Whether the code from `at` reaches a return unconditionally, doing no more than computing and
// storing the function's result.
bool leadsStraightOut(const std::vector<Instruction>& code, std::size_t at) {
  constexpr int longestEpilogue = 64;
  for (int steps = 0; steps < longestEpilogue && !code[at].guard; ++steps) {
    const Instruction& next = code[at];
    if (next.action == Action::Return) return true;
    if (next.action == Action::Branch) {
      at = next.target;
    } else if (next.action == Action::Compute || marksLine(next.action) ||
               (next.action == Action::Store && next.address.kind == Operand::Kind::Local)) {
      ++at;
    } else {
      break;
    }
  }
  return false;
}

}  // namespace

void markReturnStatements(std::vector<Instruction>& code) {
  for (std::size_t at = 0; at < code.size(); ++at) {
    Instruction& jump = code[at];
    // The second half of a two-way branch is unguarded too, but it is the condition's doing.
    const bool followsCondition = at > 0 && code[at - 1].guard && !jump.isTarget;
    jump.isReturnStatement = jump.action == Action::Branch && jump.target != at + 1 &&
                             !followsCondition && leadsStraightOut(code, at);
  }
}

bool returnsBefore(const std::vector<Instruction>& code, int exit, int barrier) {
  if (exit < barrier) return true;
  // If a loop encloses both, the barrier of the next iteration is still ahead.
  for (std::size_t at = exit; at < code.size(); ++at) {
    if (code[at].action == Action::Branch && static_cast<int>(code[at].target) <= barrier)
      return true;
  }
  return false;
}

}  // namespace gpulab::sim
