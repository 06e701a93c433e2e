// The basic types of the simulator: values for the 32 lanes of a warp, and lane masks.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace gpulab::sim {

constexpr int warpSize = 32;

// One lane's value. Only the low bits that its type names have a meaning.
using Word = std::uint64_t;
using Lanes = std::array<Word, warpSize>;

// Half of each lane's value, which is all that most instructions use.
using Words = std::array<std::uint32_t, warpSize>;

using Mask = std::uint32_t;
constexpr Mask allLanes = ~Mask{0};

constexpr Mask maskOf(int lane) { return Mask{1} << lane; }
// maskOf() as a table, so that loops vectorise on processors that have no per-element shift.
constexpr Words laneBits = [] {
  Words bits{};
  for (int lane = 0; lane < warpSize; ++lane) bits[lane] = maskOf(lane);
  return bits;
}();
constexpr bool has(Mask lanes, int lane) { return (lanes >> lane & 1) != 0; }
constexpr int firstLane(Mask lanes) { return std::countr_zero(lanes); }
constexpr Word lowBits(int count) { return count >= 64 ? ~Word{0} : (Word{1} << count) - 1; }

template <typename Visit>
void forEachLane(Mask lanes, const Visit& visit) {
  for (; lanes != 0; lanes &= lanes - 1) visit(firstLane(lanes));
}

}  // namespace gpulab::sim
