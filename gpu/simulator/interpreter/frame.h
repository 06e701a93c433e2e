#pragma once

#include <memory>

#include "gpu/simulator/interpreter/machine.h"

namespace gpulab::sim {

struct Register {
  Lanes value{};
  Mask unset = allLanes;  // Never written, though perhaps copied from one that was not.
  Mask tainted = 0;
  std::unique_ptr<std::array<Taint, warpSize>> taints{};

  void define(Mask lanes) {
    unset &= ~lanes;
    tainted &= ~lanes;
  }

  void spoil(int lane, Taint taint) {
    if (!taint) return;
    if (!taints) taints = std::make_unique<std::array<Taint, warpSize>>();
    (*taints)[lane] = taint;
    tainted |= maskOf(lane);
  }

  Taint taintOf(int lane) const { return has(tainted, lane) ? (*taints)[lane] : Taint{}; }
};

// One call of a function, by the lanes that made it together.
class Frame {
 public:
  Frame(Machine& machine, const Function& callee, std::shared_ptr<Frame> parent, int at, int line)
      : function(callee), caller(std::move(parent)), callAt(at), callLine(line), machine_(machine) {
    requireRoom("registers", machine.liveRegisters + callee.registers, limits::liveRegisters);
    registers.resize(callee.registers);
    machine.liveRegisters += callee.registers;
    // Making room is work too, and must count towards the step limit.
    machine.steps += 1 + callee.registers / 16 + callee.frameBytes / 64;
    if (!caller) return;
    depth = caller->depth + 1;
    stackBase = (caller->stackEnd() + 15) / 16 * 16;
    chain = caller->chain * 1'000'003 + at + 1;
  }
  ~Frame() { machine_.liveRegisters -= function.registers; }
  Frame(const Frame&) = delete;
  Frame& operator=(const Frame&) = delete;

  std::size_t stackEnd() const { return stackBase + function.frameBytes; }

  const Function& function;
  std::shared_ptr<Frame> caller;
  int callAt, callLine;
  int depth = 0;
  std::size_t stackBase = 0;
  std::size_t chain = 0;  // A digest of the calls that led here.
  std::vector<Register> registers;

 private:
  Machine& machine_;
};

}  // namespace gpulab::sim
