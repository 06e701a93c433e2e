#include "gpu/debugger/array_recorder.h"

namespace gpulab::debugger {
namespace {

using sim::SourceType;

SourceType::Pointer plainNumber(sim::Type::Kind kind, Word bytes) {
  return std::make_shared<const SourceType>(
      SourceType{SourceType::Kind::Number, bytes, {kind, static_cast<std::uint8_t>(8 * bytes)}});
}

// Where the debug information says nothing, the name of the type is all that there is to go by.
SourceType::Pointer typeByShape(const sim::Shape& shape) {
  using Kind = sim::Type::Kind;
  const std::string& name = shape.cellType;
  const auto bytes = static_cast<Word>(shape.cellBytes);
  if (bytes == 2 && name.ends_with("bfloat16")) return plainNumber(Kind::BrainFloat, 2);
  const Kind kind = shape.floating || name.starts_with("float") || name.ends_with("half")
                        ? Kind::Float
                    : name.starts_with('u') ? Kind::Unsigned
                                            : Kind::Signed;
  const bool isVector = name == "float2" || name == "int2" || name == "uint2";
  if (bytes <= sizeof(Word) && std::has_single_bit(bytes) && !isVector)
    return plainNumber(bytes == 1 && kind == Kind::Float ? Kind::Unsigned : kind, bytes);
  if (bytes % 4 != 0) return plainNumber(Kind::Unsigned, 1);
  return std::make_shared<const SourceType>(
      SourceType{.kind = SourceType::Kind::Array, .bytes = bytes, .element = plainNumber(kind, 4)});
}

void giveType(RecordedArray& array, SourceType::Pointer type) {
  const sim::Shape& shape = array.shape;
  for (; type && type->kind == SourceType::Kind::Array; type = type->element) {
    const auto length = static_cast<std::int64_t>(type->bytes / type->element->bytes);
    // An array type that spans the whole allocation is not a row of it.
    array.rowLength = static_cast<std::int64_t>(type->bytes) < array.bytes ? length : 0;
  }
  // A matrix keeps its cells when a kernel reads it through a wider pointer.
  const bool isMatrix = shape.extents.size() > 1;
  const bool fits = type && type->bytes > 0 && !sim::partsOf({}, type).empty() &&
                    (!isMatrix || type->bytes == static_cast<Word>(shape.cellBytes));
  array.element = fits ? type : typeByShape(shape);
  array.parts = sim::partsOf({}, array.element);
  if (isMatrix) array.rowLength = shape.extents.back();
}

}  // namespace

int ArrayRecorder::indexOf(const sim::Array& array, qint64 block) {
  const bool isShared = array.space == sim::Space::Shared;
  const auto [entry, isNew] = listed_.try_emplace({&array, isShared ? block : -1},
                                                  static_cast<int>(recording_.arrays.size()));
  if (isNew) {
    recording_.arrays.push_back(
        {.shape = array.shape,
         .address = array.address + (isShared ? sim::addresses::sharedWindow : 0),
         .bytes = array.bytes,
         .block = entry->first.second});
  }
  return entry->second;
}

RecordedArray& ArrayRecorder::list(const sim::Array& array, qint64 block) {
  return recording_.arrays[indexOf(array, block)];
}

void ArrayRecorder::offerType(const sim::Array& array, const SourceType::Pointer& type) {
  if (type) types_.try_emplace(&array, type);
}

void ArrayRecorder::add(const sim::Moment& moment, const sim::Access& access, int step) {
  Mask rest = access.global | access.shared | access.refused;
  while (rest != 0) {
    const sim::Array* array = access.places[sim::firstLane(rest)].array;
    Touch touch{
        .step = step, .kind = access.kind, .bytes = access.bytes, .isRequest = access.isRequest};
    sim::forEachLane(rest, [&](int lane) {
      if (access.places[lane].array != array) return;
      touch.lanes |= sim::maskOf(lane);
      touch.offsets[lane] = access.places[lane].offset;
    });
    rest &= ~touch.lanes;
    if (!array || array->space == sim::Space::Local) continue;

    touch.array = indexOf(*array, moment.block);
    touch.faulty = touch.lanes & (access.refused | access.misaligned);
    RecordedArray& recorded = recording_.arrays[touch.array];
    (access.kind == sim::Access::Kind::Load ? recorded.isRead : recorded.isWritten) = true;
    if (access.kind != sim::Access::Kind::Load) addWrites(access, touch);
    if (!joinsEarlier(touch, moment.line)) recording_.touches.push_back(touch);
  }
}

void ArrayRecorder::addWrites(const sim::Access& access, const Touch& touch) {
  constexpr int wordBytes = RecordedArray::wordBytes;
  std::vector<RecordedArray::Write>& writes = recording_.arrays[touch.array].writes;
  sim::forEachLane(touch.lanes & ~access.refused, [&](int lane) {
    const sim::Storage& storage = *access.places[lane].storage;
    const std::int64_t end = touch.offsets[lane] + touch.bytes;
    for (std::int64_t at = touch.offsets[lane]; at < end;) {
      const int count = static_cast<int>(std::min(end - at, wordBytes - at % wordBytes));
      const auto placed = [&](Word bits) {
        return static_cast<std::uint32_t>(bits << 8 * (at % wordBytes));
      };
      writes.push_back({at / wordBytes, static_cast<int>(writes_), touch.step,
                        recording_.threadOf(recording_.steps[touch.step].warp, lane),
                        placed(storage.load(at, count)), placed(storage.taint(at, count).bits),
                        placed(sim::lowBits(8 * count))});
      at += count;
      ++writes_;
    }
  });
}

bool ArrayRecorder::joinsEarlier(const Touch& touch, sim::LineId line) {
  const auto widest = widths_.find({line, touch.kind, recording_.arrays[touch.array].isShared()});
  if (widest == widths_.end() || touch.bytes >= widest->second) return false;
  // Search only the latest accesses, since a line that calls a library can have any number of them.
  constexpr int nearby = 8;
  std::vector<Touch>& touches = recording_.touches;
  for (Touch& earlier : std::span(touches).last(std::min<std::size_t>(nearby, touches.size()))) {
    bool continues =
        std::tie(earlier.step, earlier.array, earlier.kind, earlier.lanes, earlier.faulty) ==
            std::tie(touch.step, touch.array, touch.kind, touch.lanes, touch.faulty) &&
        earlier.bytes + touch.bytes <= widest->second;
    sim::forEachLane(continues ? touch.lanes : 0, [&](int lane) {
      continues &= earlier.offsets[lane] % widest->second == 0 &&
                   earlier.offsets[lane] + earlier.bytes == touch.offsets[lane];
    });
    if (!continues) continue;
    earlier.bytes += touch.bytes;
    return true;
  }
  return false;
}

// A pointer's type gives no row length, so infer one from the accesses: in a 2D block, a
// neighbouring thread usually accesses the next element or the next row.
void ArrayRecorder::guessRowLength(const Touch& touch) {
  RecordedArray& array = recording_.arrays[touch.array];
  const Dim3& block = recording_.launch.block;
  if (array.rowLength != 0 || block.y == 1) return;
  const int warp = recording_.steps[touch.step].warp;
  // Use only each warp's first access, since a later one may belong to another loop iteration.
  if (!compared_.emplace(touch.array, warp).second) return;
  if (warp == 0 && sim::has(touch.lanes, 0))
    firstOffsets_.try_emplace(touch.array, touch.offsets[0]);
  if (!firstOffsets_.contains(touch.array)) return;
  for (const int neighbour : {block.x, 1}) {
    const int lane = recording_.laneOf(neighbour);
    if (recording_.warpOf(neighbour) != warp || !sim::has(touch.lanes, lane)) continue;
    const std::int64_t distance = array.elementAt(touch.offsets[lane] - firstOffsets_[touch.array]);
    if (array.rowLength == 0 && distance > 1 && distance < array.elements())
      array.rowLength = distance;
  }
}

void ArrayRecorder::finish(const MemorySnapshot* start) {
  for (const auto& [key, index] : listed_) {
    RecordedArray& array = recording_.arrays[index];
    giveType(array, types_[key.first]);
    if (start && !array.isShared()) array.initial = start->copyOf(*key.first);
    array.highest = array.elements() - 1;
    std::ranges::sort(array.writes, {}, [](const RecordedArray::Write& each) {
      return std::tuple(each.word, each.order);
    });
  }
  for (const Touch& touch : recording_.touches) {
    guessRowLength(touch);
    RecordedArray& array = recording_.arrays[touch.array];
    sim::forEachLane(touch.faulty, [&](int lane) {
      array.lowest = std::min(array.lowest, array.elementAt(touch.offsets[lane]));
      array.highest =
          std::max(array.highest, array.elementAt(touch.offsets[lane] + touch.bytes - 1));
    });
  }
}

}  // namespace gpulab::debugger
