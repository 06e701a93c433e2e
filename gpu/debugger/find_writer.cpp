#include <ranges>

#include "gpu/debugger/search.h"

namespace gpulab::debugger {
namespace {

constexpr int lastOfAll = std::numeric_limits<int>::max();

class Watchpoint final : public sim::Observer {
 public:
  Watchpoint(Archive::Written element, BlockRange blocks) : element_(element), blocks_(blocks) {}

  void accessed(const sim::Moment& moment, const sim::Access& access) override {
    if (access.kind == sim::Access::Kind::Load || moment.block < blocks_.first ||
        moment.block > blocks_.last)
      return;
    sim::forEachLane(access.global, [&](int lane) {
      if (access.addresses[lane] < element_.to &&
          access.addresses[lane] + access.bytes > element_.from)
        writer = moment.block;
    });
  }

  std::optional<qint64> writer;  // The last block that wrote the element.

 private:
  Archive::Written element_;
  BlockRange blocks_;
};

class WriterSearch {
 public:
  WriterSearch(Archive& archive, const RecordedArray& array, std::int64_t element, Stop stop)
      : archive_(archive), start_(array.address), stop_(std::move(stop)) {
    element_.from = array.address + element * array.elementBytes();
    element_.to = element_.from + array.elementBytes();
  }

  // The address range that the launch wrote in this array, if it overlaps the element.
  std::optional<Archive::Written> spanIn(int launch) const {
    for (const auto& [array, written] : archive_.launches()[launch].written) {
      if (overlaps(written)) return written;
    }
    return {};
  }

  std::optional<Archive::HostWrite> hostWriteBefore(int launch) const {
    for (const auto& write : std::views::reverse(archive_.launches()[launch].writtenBefore)) {
      if (overlaps(write.range)) return write;
    }
    return {};
  }

  Destination among(int launch, BlockRange blocks) const {
    const std::optional<Archive::Written> span = spanIn(launch);
    if (!span || blocks.first > blocks.last) return {};
    const std::optional<qint64> block = writingBlock(launch, blocks, *span);
    return block ? lastWriteOf({launch, *block}) : Destination{};
  }

  Destination lastWriteOf(Position position) const {
    Destination found;
    for (;;) {
      const auto recording = record(archive_, position, stop_);
      for (const RecordedArray& array : recording->arrays) {
        if (array.address != start_) continue;
        const auto offset = static_cast<std::int64_t>(element_.from - start_);
        if (const auto* write = array.lastWrite(array.elementAt(offset), lastOfAll))
          found = {recording, {write->step, write->thread}};
      }
      const auto next = recording->nextStep;
      if (!next) return found;
      position.step = *next;
    }
  }

 private:
  bool overlaps(const Archive::Written& range) const {
    return range.from < element_.to && range.to > element_.from;
  }

  // Finds a block that writes the element. Replaying all of a large launch would be as slow as the
  // original run. Blocks mostly write addresses in index order, so the search starts at the
  // likeliest block, moves outwards, and stops at the first writer.
  std::optional<qint64> writingBlock(int launch, BlockRange blocks, Archive::Written span) const {
    constexpr qint64 fewBlocks = 64;
    const Archive::Replay replay(archive_, launch, stop_);
    const Dim3& grid = replay.entry().launch.grid;
    Watchpoint watchpoint(element_, blocks);
    replay.rewind();
    if (grid.volume() <= fewBlocks || replay.kernel(sim::Build::Debug).blocksCommunicate()) {
      replay.run(sim::Build::Optimised, sim::BlockSampler(grid), {&watchpoint});
      return watchpoint.writer;
    }

    const double share = (static_cast<double>(element_.to) - static_cast<double>(span.from)) /
                         static_cast<double>(span.to - span.from);
    const qint64 likely = std::clamp(
        static_cast<qint64>(share * static_cast<double>(grid.volume())), blocks.first, blocks.last);
    for (qint64 turn = 0; !watchpoint.writer && turn <= 2 * (blocks.last - blocks.first) + 1;
         ++turn) {
      throwIfStopped(stop_);
      const qint64 block = likely + (turn % 2 == 0 ? turn / 2 : -(turn + 1) / 2);
      if (block >= blocks.first && block <= blocks.last)
        replay.run(sim::Build::Optimised, {grid, QList<BlockRange>{{block, block}}}, {&watchpoint});
    }
    return watchpoint.writer;
  }

  Archive& archive_;
  Word start_;
  Archive::Written element_;
  Stop stop_;
};

// Whether the element still holds what that thread wrote. The builds may round differently.
bool leftThisValue(const Destination& write, const RecordedArray& array, std::int64_t element) {
  constexpr double tolerance = 1e-4;
  const auto then =
      std::ranges::find(write.recording->arrays, array.address, &RecordedArray::address);
  if (then->elementBytes() != array.elementBytes()) return true;
  return std::ranges::all_of(array.parts, [&](const sim::Part& part) {
    const std::optional<Word> written = then->valueAt(element, part, write.moment.step);
    const std::optional<Word> found = array.valueAt(element, part, -1);
    if (!written || !found || written == found) return true;
    const double value = sim::numberOf(*part.type, *found);
    return part.type->number.isFloat() &&
           std::abs(sim::numberOf(*part.type, *written) - value) <= tolerance * std::abs(value);
  });
}

}  // namespace

Writer findWriter(Archive& archive, const std::shared_ptr<const Recording>& recording, int step,
                  const RecordedArray& array, std::int64_t element, const Stop& stop) {
  if (const auto* write = array.lastWrite(element, step))
    return {{recording, {write->step, write->thread}}};
  Writer writer;
  const WriterSearch search(archive, array, element, stop);
  const auto [launch, firstBlock, firstStep] = recording->start;
  const auto allOf = [&](int which) {
    return BlockRange{0, archive.launches()[which].launch.grid.volume() - 1};
  };

  if (!array.isShared()) {
    writer.thread = search.among(launch, {0, firstBlock - 1});
    for (int later = launch; !writer.thread.recording && later >= 0; --later) {
      writer.host = search.hostWriteBefore(later);
      if (writer.host || later == 0) break;
      writer.isBeyondArchive = search.spanIn(later - 1) && !archive.launches()[later - 1].memory;
      if (writer.isBeyondArchive) break;
      writer.thread = search.among(later - 1, allOf(later - 1));
    }
    const bool isOfEarlierLaunch =
        writer.thread.recording && writer.thread.recording->start.launch < launch;
    writer.isHostCode = array.initial && array.initial->isHostAccessible && !writer.host &&
                        !writer.isBeyondArchive &&
                        (isOfEarlierLaunch ? !leftThisValue(writer.thread, array, element)
                                           : !writer.thread.recording);
    if (writer.thread.recording && !writer.isHostCode) return writer;
  }

  if (const auto* write = array.lastWrite(element, lastOfAll)) {
    writer.thread = {recording, {write->step, write->thread}};
  } else if (!array.isShared()) {
    // A long block may write it in a part that is not on show.
    const bool isWhole = firstStep == 0 && !recording->nextStep;
    writer.thread =
        search.among(launch, {firstBlock + (isWhole ? recording->blocks : 0), allOf(launch).last});
  }
  return writer;
}

}  // namespace gpulab::debugger
