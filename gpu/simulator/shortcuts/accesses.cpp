// Fast paths for loads and stores whose lanes all lie within one array, so that bounds are checked
// once for the warp.
#include "gpu/simulator/interpreter/block.h"
#include "gpu/simulator/shortcuts/lane_loops.h"

namespace gpulab::sim {
namespace {

using Group = AddressPattern::Group;
constexpr int groupLanes = AddressPattern::groupLanes;

// How far a lane's address lies above the lowest. An idle lane is given the lowest itself.
std::uint32_t distanceOf(const Register& base, const ActiveLanes& active, int lane) {
  return (base.low[lane] - static_cast<std::uint32_t>(base.pattern.lowest)) & active.select[lane];
}

// Returns false if the addresses lie too far apart to be described.
bool describe(Register& base, bool isWide, const ActiveLanes& active) {
  const std::uint32_t high = isWide ? base.high[firstLane(active.lanes)] : 0;
  std::uint32_t lowest = ~0U;
  std::uint32_t highest = 0;
  std::uint32_t highBitsDiffer = 0;
  for (int lane = 0; lane < warpSize; ++lane) {
    lowest = std::min(lowest, base.low[lane] | ~active.select[lane]);
    highest = std::max(highest, base.low[lane] & active.select[lane]);
    highBitsDiffer |= (base.high[lane] ^ high) & active.select[lane];
  }
  if (isWide && highBitsDiffer != 0) return false;
  AddressPattern& pattern = base.pattern;
  pattern.lowest = Word{high} << 32 | lowest;
  pattern.span = highest - lowest;
  pattern.lanes = active.lanes;
  pattern.offsets = 0;

  Words distances;
  std::uint32_t differences = 0;
  for (int lane = 0; lane < warpSize; ++lane)
    differences |= distances[lane] = distanceOf(base, active, lane);
  pattern.differences = differences;
  for (int group = 0; group < AddressPattern::groups; ++group) {
    const std::uint32_t* groupDistances = &distances[std::size_t{groupLanes} * group];
    constexpr std::array<std::uint32_t, groupLanes> row{0, 4, 8, 12, 16, 20, 24, 28};
    std::uint32_t notSame = 0;
    std::uint32_t notInRow = 0;
#pragma GCC unroll 1
    for (int i = 0; i < groupLanes; ++i) {
      notSame |= groupDistances[i] - groupDistances[0];
      notInRow |= groupDistances[i] - groupDistances[0] - row[i];
    }
    pattern.starts[group] = groupDistances[0];
    pattern.shapes[group] = notSame == 0    ? Group::Same
                            : notInRow == 0 ? Group::Consecutive
                                            : Group::Scattered;
  }
  return true;
}

// What one access of a warp touches.
struct WarpAccess {
  Place place;  // The place of the lowest address, or of lane 0 for the stack.
  Word lowest = 0;
  const Register* base = nullptr;
  int bytes = 0;
  std::int32_t stride = 0;  // The change from the register's previous address, for prefetching.

  Space space() const { return place.array->space; }
  std::uint8_t* first() const { return place.storage->data() + place.at; }
  std::int64_t extent() const { return std::int64_t{base->pattern.span} + bytes; }

  Words distances(const ActiveLanes& active) const {
    Words all;
    if (space() == Space::Local) {
      for (int lane = 0; lane < warpSize; ++lane) all[lane] = addresses::inStack(lane, 0);
    } else {
      for (int lane = 0; lane < warpSize; ++lane) all[lane] = distanceOf(*base, active, lane);
    }
    return all;
  }
};

// Returns false unless every lane's address is good.
bool find(WarpAccess& reach, const Step& step, const ActiveLanes& active) {
  const Slot slot = step.operands[step.results];
  Register& base = active[slot];
  const AddressPattern& pattern = base.pattern;
  const Word before = pattern.lowest;
  if (pattern.lanes != active.lanes && !slot.isConstant() &&
      !describe(base, step.wideAddress, active))
    return false;
  reach.stride = static_cast<std::int32_t>(pattern.lowest - before);
  reach.base = &base;
  reach.bytes = step.bytes;
  reach.lowest = pattern.lowest + step.offset;
  if (step.inShared) {
    reach.place = active.block->locateShared(reach.lowest & lowBits(32));
  } else {
    if (step.inFrame) reach.lowest += Word{active.stackBase} << addresses::globalShift;
    if (addresses::isLocal(reach.lowest) && pattern.span != 0) return false;
    reach.place = active.block->locate(reach.lowest, *active.warp, 0);
  }
  return ((reach.lowest | pattern.differences) & (reach.bytes - 1)) == 0 &&
         reach.place.holds(reach.extent());
}

template <typename Value>
Value valueAt(const std::uint8_t* where) {
  Value value;
  std::memcpy(&value, where, sizeof value);
  return value;
}

template <typename Stored>
bool allDefined(const WarpAccess& reach, const Step& step, const ActiveLanes& active) {
  const Storage& storage = *reach.place.storage;
  constexpr std::int64_t shortSearch = 512;
  if (storage.allDefined() || (reach.space() != Space::Local && reach.extent() <= shortSearch &&
                               storage.isDefined(reach.place.at, reach.extent())))
    return true;
  const Words distances = reach.distances(active);
  const std::uint8_t* undefined = &storage.undefinedBits()[reach.place.at];
  Stored any = 0;
  for (int element = 0; element < step.results; ++element, undefined += sizeof(Stored))
    forEachLane(active.lanes,
                [&](int lane) { any |= valueAt<Stored>(undefined + distances[lane]); });
  return any == 0;
}

void announceLoad(const WarpAccess& reach, const Step& step, const ActiveLanes& active) {
  const bool inShared = reach.space() == Space::Shared;
  Access& access = active.block->latestLoad;
  access.ordering = step.instruction->ordering;
  access.bytes = reach.bytes;
  access.lanes = active.lanes;
  access.shared = inShared ? active.lanes : 0;
  access.global = inShared ? 0 : active.lanes;
  const Place& place = reach.place;
  const Word lowest =
      place.array->address + place.offset + (inShared ? addresses::sharedWindow : 0);
  const Words distances = reach.distances(active);
  for (int lane = 0; lane < warpSize; ++lane) {
    const std::int64_t offset = place.offset + distances[lane];
    access.addresses[lane] = lowest + distances[lane];
    access.places[lane] = {place.array, offset, place.storage, offset};
  }
  const LineId line = step.instruction->lineOr(active.callLine);
  active.block->machine.tell(&Observer::accessed, active.block->momentOf(*active.warp, line),
                             access);
}

template <typename Stored>
[[gnu::noinline]] bool observeLoad(const WarpAccess& reach, const Step& step,
                                   const ActiveLanes& active) {
  if (active.block->machine.tracksUndefined() && !allDefined<Stored>(reach, step, active))
    return false;
  if (reach.space() == Space::Global || reach.space() == Space::Shared)
    announceLoad(reach, step, active);
  return true;
}

// Most groups of lanes read one word, or a row of words, which is one vector instruction.
void loadWords(Register& to, const std::uint8_t* first, const Register& base,
               const ActiveLanes& active) {
#pragma GCC unroll 4
  for (int group = 0; group < AddressPattern::groups; ++group) {
    const int start = group * groupLanes;
    using Row = std::uint32_t __attribute__((vector_size(4 * groupLanes)));
    Row row;
    const Group shape = base.pattern.shapes[group];
    if (shape == Group::Consecutive) {
      std::memcpy(&row, first + base.pattern.starts[group], sizeof row);
    } else if (shape == Group::Same) {
      row = Row{} + valueAt<std::uint32_t>(first + base.pattern.starts[group]);
    } else {
      for (int i = 0; i < groupLanes; ++i)
        row[i] = valueAt<std::uint32_t>(first + distanceOf(base, active, start + i));
    }
    std::memcpy(&to.low[start], &row, sizeof row);
  }
  to.pattern.lanes = 0;
}

template <typename Stored, typename Result>
void loadEachLane(const WarpAccess& reach, const Step& step, const ActiveLanes& active) {
  const std::uint8_t* first = reach.first();
  if (reach.base->pattern.span == 0 && reach.space() != Space::Local) {
    for (int element = 0; element < step.results; ++element, first += sizeof(Stored)) {
      const Halves value = halvesOf(static_cast<Result>(valueAt<Stored>(first)));
      writeLanes(active[step.operands[element]], step, active, [&](int) {
        if constexpr (sizeof(Result) == 8) {
          return value;
        } else {
          return value.low;
        }
      });
    }
    return;
  }
  const Words distances = reach.distances(active);
  for (int element = 0; element < step.results; ++element, first += sizeof(Stored)) {
    writeLanes(active[step.operands[element]], step, active, [&](int lane) {
      return static_cast<Result>(valueAt<Stored>(first + distances[lane]));
    });
  }
}

// A grid-stride loop's stride is too long for the host's hardware prefetcher, so prefetch by hand.
void prefetchNextStride(const WarpAccess& reach) {
  constexpr int turnsAhead = 4, lineBytes = 64;
  const std::int64_t ahead = reach.place.at + turnsAhead * std::int64_t{reach.stride};
  if (ahead < 0 || ahead + lineBytes >= reach.place.array->bytes) return;
  __builtin_prefetch(reach.place.storage->data() + ahead);
  __builtin_prefetch(reach.place.storage->data() + ahead + lineBytes);
}

template <typename Stored, typename Result>
bool loadWithinArray(const Step& step, const ActiveLanes& active) {
  WarpAccess reach;
  if (!find(reach, step, active)) return false;
  if (active.block->machine.observes()) {
    if (!observeLoad<Stored>(reach, step, active)) return false;
  } else if (reach.space() == Space::Global) {
    active.block->worker.noteRead(*reach.place.array);
    prefetchNextStride(reach);
  }
  if (step.polls) active.warp->notePoll(reach.lowest, valueAt<Stored>(reach.first()), false);

  if (sizeof(Stored) != 4 || sizeof(Result) != 4 || reach.space() == Space::Local ||
      mustBlend(step, active)) {
    loadEachLane<Stored, Result>(reach, step, active);
    return true;
  }
  const std::uint8_t* first = reach.first();
  for (int element = 0; element < step.results; ++element, first += sizeof(Stored))
    loadWords(active[step.operands[element]], first, *reach.base, active);
  return true;
}

bool loadAndRemember(const Step& step, const ActiveLanes& active) {
  WarpAccess reach;
  if (active.block->machine.observes() || mustBlend(step, active) || !find(reach, step, active))
    return loadWithinArray<std::uint32_t, std::uint32_t>(step, active);
  AddressPattern& pattern = active[step.operands[step.results]].pattern;
  const Place& place = reach.place;
  pattern.least = place.storage->data();
  pattern.leastOffset = static_cast<std::uint32_t>(step.offset - place.offset);
  pattern.offsets = static_cast<std::uint32_t>(place.array->bytes - reach.extent() + 1);
  if (place.array->address % 4 != 0) pattern.offsets = 0;
  loadWords(active[step.operands[0]], reach.first(), *reach.base, active);
  return true;
}

// The commonest load of all: one word of shared memory, through a register.
bool loadSharedWord(const Step& step, const ActiveLanes& active) {
  const Register& base = active[step.operands[1]];
  const AddressPattern& pattern = base.pattern;
  const std::uint32_t at = static_cast<std::uint32_t>(step.offset) - pattern.leastOffset;
  if (pattern.lanes != active.lanes || at >= pattern.offsets || at % 4 != 0 ||
      mustBlend(step, active))
    return variantsOf<loadAndRemember>.of(active.vectors)[active.areFew](step, active);
  loadWords(active[step.operands[0]], pattern.least + at, base, active);
  return true;
}

bool storesRows(const WarpAccess& reach, const ActiveLanes& active) {
  constexpr std::array rows{Group::Consecutive, Group::Consecutive, Group::Consecutive,
                            Group::Consecutive};
  return reach.bytes == 4 && active.lanes == allLanes && reach.base->pattern.shapes == rows;
}

// Declines an observed store outside the stack, since observers need to know which lanes changed a
// value, and only the general path works that out.
template <typename Stored>
bool storeWithinArray(const Step& step, const ActiveLanes& active) {
  WarpAccess reach;
  if (!find(reach, step, active) || reach.space() == Space::Constant) return false;
  const Machine& machine = active.block->machine;
  if (machine.observes() && reach.space() != Space::Local) return false;
  const Place& place = reach.place;
  if (reach.space() == Space::Global) {
    if (machine.journal) return false;
    active.block->worker.noteWrite(*place.array, place.at, place.at + reach.extent());
  }

  std::uint8_t* first = reach.first();
  if (sizeof(Stored) == 4 && storesRows(reach, active)) {
    constexpr std::size_t rowBytes = sizeof(std::uint32_t) * groupLanes;
    for (int start = 0; start < warpSize; start += groupLanes) {
      const std::uint32_t distance = distanceOf(*reach.base, active, start);
      std::memcpy(first + distance, &active[step.operands[1]].low[start], rowBytes);
      place.storage->definePart(place.at + distance, rowBytes);
    }
    return true;
  }
  const Words distances = reach.distances(active);
  for (std::size_t at = 0, element = 1; element < step.count; ++element, at += sizeof(Stored)) {
    const LaneReader<Stored> values(active[step.operands[element]]);
    forEachLane(active.lanes, [&](int lane) {
      const Stored value = values[lane];
      std::memcpy(first + distances[lane] + at, &value, sizeof value);
      place.storage->definePart(place.at + distances[lane] + at, sizeof value);
    });
  }
  return true;
}

template <typename Unsigned>
Variants loadOf(Type type, int resultBits) {
  using Signed = std::make_signed_t<Unsigned>;
  if (resultBits > 32) {
    return type.isSigned() ? variantsOf<loadWithinArray<Signed, Word>>
                           : variantsOf<loadWithinArray<Unsigned, Word>>;
  }
  return type.isSigned() ? variantsOf<loadWithinArray<Signed, std::uint32_t>>
                         : variantsOf<loadWithinArray<Unsigned, std::uint32_t>>;
}

template <typename Unsigned>
Variants accessOf(const Instruction& instruction) {
  const Type type = instruction.form.type;
  const bool loads = instruction.action == Action::Load;
  const auto values =
      std::span(loads ? instruction.to : instruction.from).first(instruction.elements);
  const Operand& base = instruction.address;
  for (const Operand& value : values) {
    if (loads ? value.bits != values[0].bits || value.bits < type.width()
              : value.isRegister() && value.bits < type.width())
      return {};
    // A vector load must not overwrite its own address register before the last element is read.
    if (loads && values.size() > 1 && base.isRegister() && value.index == base.index) return {};
  }
  return loads ? loadOf<Unsigned>(type, values[0].bits) : variantsOf<storeWithinArray<Unsigned>>;
}

}  // namespace

Variants accessShortcut(const Instruction& instruction) {
  const Operand& base = instruction.address;
  const bool isWideEnough = base.bits == 64 || (instruction.inShared && base.bits == 32);
  if (base.isRegister() && !isWideEnough) return {};
  if (instruction.action == Action::Load && instruction.inShared && base.isRegister() &&
      instruction.ordering == Ordering::Plain && instruction.elements == 1 &&
      instruction.form.type.bytes() == 4 && instruction.to[0].bits == 32)
    return variantsOf<loadSharedWord>;
  switch (instruction.form.type.bytes()) {
    case 1:
      return accessOf<std::uint8_t>(instruction);
    case 2:
      return accessOf<std::uint16_t>(instruction);
    case 4:
      return accessOf<std::uint32_t>(instruction);
    default:
      return accessOf<Word>(instruction);
  }
}

}  // namespace gpulab::sim
