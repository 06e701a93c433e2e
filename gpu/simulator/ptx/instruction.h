// A decoded PTX instruction: its action, operands and modifiers, as the decoders make it and the
// interpreter runs it.
#pragma once

#include <string>

#include "gpu/simulator/addresses.h"
#include "gpu/simulator/ptx/type.h"
#include "gpu/simulator/source_files.h"

namespace gpulab::sim {

enum class Special : std::uint8_t {
  ThreadIndex,
  BlockSize,
  BlockIndex,
  GridSize,
  Lane,
  Warp,
  LaneMaskEq,
  LanesBelow,
  LanesUpTo,
  LanesAbove,
  LanesFrom,
  DynamicSharedBytes,
  Clock,
  Unit,
  ReservedShared,
  GridBarrierHigh,
  GridBarrierLow,
  ActiveLanes,
};

struct Operand {
  enum class Kind : std::uint8_t {
    None,
    Register,
    Constant,  // `value`; `bits` is 32 or 64 if it was written as a float.
    Special,   // `index` says which, `value` the axis.
    Variable,  // The address of the module's variable `index`, plus `value`.
    Local,     // The address of local array `index`, which starts `value` bytes into the frame.
    Function,
    Label,
  };

  Kind kind = Kind::None;
  std::uint8_t bits = 0;
  std::uint32_t index = 0;
  Word value = 0;
  std::uint32_t bytes = 0;  // The size, if this is a parameter.

  explicit operator bool() const { return kind != Kind::None; }
  bool isRegister() const { return kind == Kind::Register; }
  static Operand constant(Word value) { return {.kind = Kind::Constant, .value = value}; }
  static Operand special(Special which) {
    return {.kind = Kind::Special, .index = static_cast<std::uint32_t>(which)};
  }
};

enum class Rounding : std::uint8_t { Nearest, Zero, Down, Up };

// What an operation needs to know besides its inputs.
struct Form {
  Type type{}, source{};
  Rounding rounding = Rounding::Nearest;
  bool flushes = false, saturates = false;
  std::uint8_t mode = 0;  // Its meaning is the operation's own.
};

constexpr int mostOperands = 4;
using Inputs = std::array<const Word*, mostOperands>;
using Operation = void (*)(const Form&, const Inputs&, Mask, Word* out);

enum class Action : std::uint8_t {
  Compute,
  Load,
  Store,
  Atomic,
  CopyAsync,
  CommitCopies,
  AwaitCopies,
  CopyBulk,
  Sample,
  LocateTexel,
  QueryTexture,
  MultiplyMatrices,
  Fence,
  // Marks a place that a loop within one line may jump back to. This marker and StartLine exist
  // only for the debugger.
  RepeatLine,
  StartLine,  // For both markers, `target` is the depth of inlining.
  Branch,
  Call,
  Return,
  Exit,
  Trap,
  Barrier,
  BarrierArrival,
  WarpBarrier,
  Shuffle,
  Vote,
  Match,
  Reduce,
  Unsupported,
};

constexpr bool marksLine(Action action) {
  return action == Action::StartLine || action == Action::RepeatLine;
}

// These actions keep their operands in Function::calls, at the index `target`.
constexpr bool hasOperandLists(Action action) {
  return action == Action::Call || action == Action::MultiplyMatrices;
}

// A comparison's mode is the set of outcomes for which it holds.
enum Outcome { Below = 1, Equal = 2, Above = 4, Unordered = 8 };

enum class ShuffleMode : std::uint8_t { Up, Down, Butterfly, Index };

// The lane that a shuffle reads, and whether the one that it asked for lay within its bounds.
constexpr std::pair<int, bool> shuffleSource(ShuffleMode mode, int lane, Word distance,
                                             Word bounds) {
  const int by = static_cast<int>(distance & 31);
  const int segment = static_cast<int>(bounds >> 8 & 31);
  const int last = (lane & segment) | (static_cast<int>(bounds & 31) & ~segment);
  const int wanted = mode == ShuffleMode::Up          ? lane - by
                     : mode == ShuffleMode::Down      ? lane + by
                     : mode == ShuffleMode::Butterfly ? lane ^ by
                                                      : (lane & segment) | (by & ~segment);
  const bool inRange = mode == ShuffleMode::Up ? wanted >= last : wanted <= last;
  return {inRange ? wanted : lane, inRange};
}

enum class VoteMode : std::uint8_t { All, Any, Uniform, Ballot, Count };

// How undefined bits pass through an operation.
enum class TaintRule : std::uint8_t {
  Whole,    // One undefined bit spoils the result.
  Bitwise,  // Each bit of the result comes from certain bits of the inputs.
  Copy,
  Quotient,  // As Whole, and a zero divisor spoils it too.
};

enum class Ordering : std::uint8_t { Plain, Volatile, Atomic };

struct Instruction {
  Action action = Action::Compute;
  Operation operation = nullptr;
  Form form{};
  TaintRule spread = TaintRule::Whole;
  std::array<Operand, mostOperands> to{}, from{};

  std::string spelling{};  // Such as "add.s32", if the written instruction became just this one.

  Operand guard{};
  bool guardNegated = false;

  // The base address of an access. It is also the member mask of a warp-wide action, the callee of
  // a call, or a barrier's number.
  Operand address{};
  Word offset = 0;
  std::uint8_t elements = 1;
  bool inShared = false;
  Ordering ordering = Ordering::Plain;

  // An instruction for a branch, else an index into the function's calls or texts.
  std::uint32_t target = 0;
  LineId line = 0;  // 0 inside a library function.

  // Among diverged lanes, those with the lowest rank run first (see ranks.h). These are the ranks
  // that lanes get by falling through and by branching.
  int nextRank = 0, targetRank = 0;
  bool isTarget = false;
  bool isReturnStatement = false;  // The jump that -G makes of a `return` in the source.

  // What happens inside a library function is told on the line of the call.
  LineId lineOr(LineId callLine) const { return line != 0 ? line : callLine; }

  // The value that an atomic leaves in memory. On a GPU, a float atomic flushes subnormals to zero
  // in global memory, but not in shared memory.
  Word atomicResult(Word old, Word operand, Word replacement, Space space) const {
    Form applied = form;
    applied.flushes = space != Space::Shared && form.type.isFloat() && form.type.bits == 32;
    Word result = 0;
    operation(applied, {&old, &operand, &replacement, &old}, 1, &result);
    return result;
  }
};

// Whether its result is its input, however it was written.
bool isMove(const Instruction& instruction);

}  // namespace gpulab::sim
