// One PTX register for the 32 lanes of a warp, laid out for the processor's vector instructions.
#pragma once

#include <memory>

#include "gpu/simulator/storage.h"

namespace gpulab::sim {

// The pattern of the 32 addresses in a register. It is worked out at the first access, so that
// later accesses through the register need only one bounds check for the whole warp.
struct AddressPattern {
  static constexpr int groupLanes = 8, groups = warpSize / groupLanes;
  enum class Group : std::uint8_t { Scattered, Same, Consecutive };

  Word lowest = 0;
  Mask lanes = 0;          // The lanes that it describes; cleared when the register is written.
  std::uint32_t span = 0;  // From the lowest address to the highest.
  std::uint32_t differences = 0;  // The bits that are set in any distance from the lowest.
  std::array<Group, groups> shapes{};
  // The distance of each group's first lane from the lowest address.
  std::array<std::uint32_t, groups> starts{};

  // An unrolled loop reads shared memory through one register with many different offsets. The
  // first read caches the array's data in `least`, and the range of valid offsets: it starts at
  // `leastOffset` and has `offsets` values.
  std::uint32_t leastOffset = 0, offsets = 0;
  const std::uint8_t* least = nullptr;
};

// A predicate keeps a bit for each lane in `low[0]`. Only a 64-bit register keeps `high` up to
// date.
struct alignas(32) Register {
  Words low{}, high{};
  AddressPattern pattern{};
  Mask unset = 0;  // Never written, though perhaps copied from one that was not.
  Mask tainted = 0;
  std::unique_ptr<std::array<Taint, warpSize>> taints{};

  Word value(int lane, int bits) const {
    if (bits == 1) return low[0] >> lane & 1;
    return bits > 32 ? Word{high[lane]} << 32 | low[lane] : low[lane];
  }

  void set(int lane, int bits, Word value) {
    pattern.lanes = 0;
    if (bits == 1) {
      low[0] = (low[0] & ~maskOf(lane)) | static_cast<Mask>(value & 1) << lane;
    } else {
      low[lane] = static_cast<std::uint32_t>(value);
      high[lane] = static_cast<std::uint32_t>(value >> 32);
    }
  }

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

}  // namespace gpulab::sim
