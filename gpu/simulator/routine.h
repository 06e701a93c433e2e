// A function's instructions in the compact form that the interpreter's inner loop runs.
#pragma once

#include "gpu/simulator/ptx/module.h"
#include "gpu/simulator/register.h"

namespace gpulab::sim {

class Block;
struct Step;
struct Warp;

// Which of the processor's instructions the shortcuts are compiled to.
enum class VectorSet { None, Baseline, Avx2 };
VectorSet bestVectorSet();

// A register of the running call, or one that holds a constant for all warps.
// It is kept as a distance in bytes, which spares each step a multiplication for each operand.
class Slot {
 public:
  Slot() = default;
  static Slot ofRegister(std::uint32_t index) { return Slot(index * sizeof(Register)); }
  static Slot ofConstant(std::uint32_t index) { return Slot(index * sizeof(Register) + 1); }

  bool isConstant() const { return (bits_ & 1) != 0; }
  Register& in(const std::array<Register*, 2>& banks) const {
    return *reinterpret_cast<Register*>(reinterpret_cast<std::byte*>(banks[bits_ & 1]) +
                                        (bits_ & ~1U));
  }

 private:
  explicit Slot(std::size_t bits) : bits_(static_cast<std::uint32_t>(bits)) {}

  std::uint32_t bits_ = 1;
};

// The lanes that are running, and what they run on.
struct ActiveLanes {
  alignas(32) Words select;  // All ones in each active lane, and zero in the others.
  std::array<Register*, 2> banks;
  Mask lanes;
  bool areFew;      // So few lanes are active that a scalar loop beats computing all 32.
  bool othersWait;  // Other lanes are alive, so their values in long-lived registers must be kept.
  Block* block;
  Warp* warp;
  std::size_t stackBase;
  LineId callLine;
  VectorSet vectors;

  Register& operator[](Slot slot) const { return slot.in(banks); }
};

// Does an instruction's usual case for all lanes at once. If it returns false it has changed
// nothing, and the general code in `interpreter` takes over, lane by lane.
using Shortcut = bool (*)(const Step&, const ActiveLanes&);

// The version for many active lanes, and then the one for few.
using Shortcuts = std::array<Shortcut, 2>;

struct Step {
  Shortcuts shortcuts{};
  std::array<Slot, mostOperands + 2> operands{};  // The results first.
  std::uint8_t results = 0, count = 0;
  std::uint8_t bytes = 0;    // The size of each lane's load or store.
  bool lasting : 1 = false;  // The result goes to a long-lived register; see Function.
  bool jumps : 1 = false;    // A branch with nothing more to it. Its operand is its guard.
  bool negated : 1 = false;
  bool isTarget : 1 = false;
  bool polls : 1 = false;  // A load that may be waiting for another warp.
  bool inShared : 1 = false;
  bool wideAddress : 1 = false;
  bool inFrame : 1 = false;  // The address counts from the start of the running call's frame.
  // How many steps from this one on have shortcuts, with no jump into their midst.
  std::uint32_t straight = 0;
  int nextRank = 0, targetRank = 0;
  std::uint32_t target = 0;
  Word offset = 0;
  const Instruction* instruction = nullptr;
};

// One step for each instruction of the function, at the same index.
using Routine = std::vector<Step>;

}  // namespace gpulab::sim
