#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace gpulab::sim {

constexpr int warpSize = 32;

// One lane's value. Only the low bits that its type names have a meaning.
using Word = std::uint64_t;
using Lanes = std::array<Word, warpSize>;

using Mask = std::uint32_t;
constexpr Mask allLanes = ~Mask{0};

constexpr Mask maskOf(int lane) { return Mask{1} << lane; }
constexpr bool has(Mask lanes, int lane) { return (lanes >> lane & 1) != 0; }
constexpr int firstLane(Mask lanes) { return std::countr_zero(lanes); }
constexpr Word lowBits(int count) { return count >= 64 ? ~Word{0} : (Word{1} << count) - 1; }

template <typename Visit>
void forEachLane(Mask lanes, const Visit& visit) {
  for (; lanes != 0; lanes &= lanes - 1) visit(firstLane(lanes));
}

}  // namespace gpulab::sim
