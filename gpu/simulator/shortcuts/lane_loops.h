// Loops over all 32 lanes of registers, in a form that compilers turn into vector instructions.
// Idle lanes are computed too, so what is done to a lane must be harmless for any value.
#pragma once

#include "gpu/simulator/shortcuts/variants.h"

// Tells the compiler that no turn of the next loop reads what another one writes.
#ifdef __clang__
#define GPULAB_INDEPENDENT_LANES _Pragma("clang loop vectorize(assume_safety)")
#else
#define GPULAB_INDEPENDENT_LANES _Pragma("GCC ivdep")
#endif

namespace gpulab::sim {

// A 64-bit value as registers hold it. Sums and shifts are faster on the halves than on the whole.
struct Halves {
  std::uint32_t low, high;
};

template <typename Value>
constexpr int bitsOf = std::is_same_v<Value, bool> ? 1 : 8 * sizeof(Value);

template <typename Value>
class LaneReader {
 public:
  explicit LaneReader(const Register& from) : from_(from), holds_(from.low[0]) {}

  Value operator[](int lane) const {
    if constexpr (std::is_same_v<Value, bool>) {
      return (holds_ & laneBits[lane]) != 0;
    } else if constexpr (std::is_same_v<Value, Halves>) {
      return {from_.low[lane], from_.high[lane]};
    } else if constexpr (sizeof(Value) == 8) {
      return std::bit_cast<Value>(Word{from_.high[lane]} << 32 | from_.low[lane]);
    } else if constexpr (sizeof(Value) == 4) {
      return std::bit_cast<Value>(from_.low[lane]);
    } else {
      return static_cast<Value>(from_.low[lane]);
    }
  }

 private:
  const Register& from_;
  Mask holds_;
};

template <typename Value>
Halves halvesOf(Value value) {
  if constexpr (std::is_same_v<Value, Halves>) {
    return value;
  } else if constexpr (sizeof(Value) == 8) {
    const auto bits = std::bit_cast<Word>(value);
    return {static_cast<std::uint32_t>(bits), static_cast<std::uint32_t>(bits >> 32)};
  } else if constexpr (sizeof(Value) == 4) {
    return {std::bit_cast<std::uint32_t>(value), 0};
  } else {
    return {static_cast<std::uint32_t>(value), 0};
  }
}

inline bool mustBlend(const Step& step, const ActiveLanes& active) {
  return step.lasting && active.othersWait;
}

inline std::uint32_t blend(std::uint32_t fresh, std::uint32_t old, std::uint32_t select) {
  return (fresh & select) | (old & ~select);
}

inline void writePredicate(Register& to, const ActiveLanes& active, Mask holds) {
  to.pattern.lanes = 0;
  to.low[0] = blend(holds, to.low[0], active.lanes);
}

// The answer for idle lanes may be anything.
template <typename Holds>
Mask lanesWhere(const ActiveLanes& active, const Holds& holds) {
  Mask lanes = 0;
  assume(active.lanes != 0);
  if (active.areFew) {
    forEachLane(active.lanes, [&](int lane) { lanes |= Mask{holds(lane)} << lane; });
  } else {
    for (int lane = 0; lane < warpSize; ++lane) lanes |= -Mask{holds(lane)} & laneBits[lane];
  }
  return lanes;
}

template <typename ValueOf>
void writeActiveLanes(Register& to, const ActiveLanes& active, const ValueOf& valueOf) {
  to.pattern.lanes = 0;
  assume(active.lanes != 0);
  forEachLane(active.lanes, [&](int lane) {
    const Halves value = halvesOf(valueOf(lane));
    to.low[lane] = value.low;
    if (sizeof(valueOf(lane)) == 8) to.high[lane] = value.high;
  });
}

// `valueOf` may read the register that is written, but only in the lane that it is asked for.
template <typename ValueOf>
void writeLanes(Register& to, const Step& step, const ActiveLanes& active, const ValueOf& valueOf) {
  using Value = decltype(valueOf(0));
  if constexpr (std::is_same_v<Value, bool>) {
    writePredicate(to, active, lanesWhere(active, valueOf));
  } else if (active.areFew) {
    writeActiveLanes(to, active, valueOf);
  } else if (mustBlend(step, active)) {
    to.pattern.lanes = 0;
    GPULAB_INDEPENDENT_LANES
    for (int lane = 0; lane < warpSize; ++lane) {
      const Halves value = halvesOf(valueOf(lane));
      to.low[lane] = blend(value.low, to.low[lane], active.select[lane]);
      if (sizeof(Value) == 8) to.high[lane] = blend(value.high, to.high[lane], active.select[lane]);
    }
  } else {
    to.pattern.lanes = 0;
    GPULAB_INDEPENDENT_LANES
    for (int lane = 0; lane < warpSize; ++lane) {
      const Halves value = halvesOf(valueOf(lane));
      to.low[lane] = value.low;
      if (sizeof(Value) == 8) to.high[lane] = value.high;
    }
  }
}

// The shortcut that applies a function of one lane's inputs, and the widths that it expects.
template <auto function>
struct EachLane;

template <typename Result, typename... Input, Result (*function)(Input...)>
struct EachLane<function> {
  static constexpr std::array<int, mostOperands + 1> widths{bitsOf<Result>, bitsOf<Input>...};

  static bool run(const Step& step, const ActiveLanes& active) {
    const auto withReaders = [&](LaneReader<Input>... from) {
      writeLanes(active[step.operands[0]], step, active,
                 [&](int lane) { return function(from[lane]...); });
    };
    [&]<std::size_t... at>(std::index_sequence<at...>) {
      withReaders(LaneReader<Input>(active[step.operands[at + 1]])...);
    }(std::index_sequence_for<Input...>{});
    return true;
  }
};

// PTX lets some instructions use registers that are wider than their types.
inline bool hasWidths(const Instruction& instruction,
                      const std::array<int, mostOperands + 1>& widths) {
  for (int i = 0; i < mostOperands; ++i) {
    const Operand& input = instruction.from[i];
    const int width = widths[i + 1];
    if (static_cast<bool>(input) != (width != 0)) return false;
    if (input.isRegister() && (input.bits < width || (width == 1 && input.bits != 1))) return false;
    if (input && !input.isRegister() && width == 1) return false;
  }
  return instruction.to[0].bits == widths[0];
}

}  // namespace gpulab::sim
