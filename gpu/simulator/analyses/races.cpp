#include "gpu/simulator/analyses/races.h"

namespace gpulab::sim {
namespace {

template <typename Entry>
void splitIntoBytes(std::vector<Entry>& entries) {
  entries.resize(4 * entries.size());
  for (std::size_t at = entries.size(); at-- > 0;) entries[at] = entries[at / 4];
}

}  // namespace

void Races::forget() {
  started_.clear();
  resident_.clear();
  flags_ = {};
  histories_ = {};
  bytesKept_ = 0;
}

HappensBefore::Step Races::stepOf(const Moment& moment) const {
  requireWithinLimit("checked steps", moment.step - launchStart_, limits::checkedSteps);
  return static_cast<HappensBefore::Step>(moment.step - launchStart_);
}

void Races::blockStarted(const Moment& moment) {
  requireWithinLimit("checked blocks", std::ssize(started_) + 1, limits::checkedBlocks);
  const HappensBefore order(started_.size(), static_cast<int>(moment.launch->block.volume()),
                            stepOf(moment));
  running_ = &resident_.try_emplace(moment.block, ResidentBlock{order}).first->second;
  started_.push_back(moment.block);
}

void Races::fenced(const Moment& moment, Mask lanes) {
  forEachLane(lanes,
              [&](int lane) { running_->order.fence(moment.threadOf(lane), stepOf(moment)); });
}

void Races::warpSynced(const Moment& moment, Mask lanes) {
  checkDeferredReads();
  running_->order.syncLanes(moment.warp, lanes, stepOf(moment));
}

void Races::warpsSynced(std::span<const Moment> waited, std::span<const Moment> arrived) {
  checkDeferredReads();
  for (const Moment& waiter : waited) {
    for (const std::span<const Moment> others : {waited, arrived}) {
      for (const Moment& other : others)
        running_->order.syncWarps(waiter.warp, other.warp, stepOf(other));
    }
  }
}

void Races::barrierPassed(std::span<const Waiter> waiters, const std::optional<ExitedThread>&) {
  running_->order.passBarrier(stepOf(waiters.front().moment));
  running_->writers.clear();
  running_->changed.clear();
  running_->putOff.clear();
}

Races::ShadowPage& Races::historyFor(const Page& page, const Access& access) {
  ShadowPage& history = histories_[page];
  const auto bytesOf = [&] {
    return (history.writes.size() + 2 * (history.reads.size() + history.atomics.size())) *
           sizeof(Stamp);
  };
  bytesKept_ -= bytesOf();
  if (access.bytes < 4 && std::exchange(history.cellShift, 0) != 0) {
    splitIntoBytes(history.writes);
    splitIntoBytes(history.reads);
    splitIntoBytes(history.atomics);
  }
  const std::size_t cells = ShadowPage::pageBytes >> history.cellShift;
  if (access.kind == Access::Kind::Store) history.writes.resize(cells);
  if (access.kind == Access::Kind::Load) history.reads.resize(cells);
  if (access.kind == Access::Kind::Atomic) history.atomics.resize(cells);
  bytesKept_ += bytesOf();
  return history;
}

inline bool Races::ordered(const Stamp& earlier, const LaneAccess& touch) const {
  return running_->order.ordered(earlier.thread, earlier.step, touch.moment.threadOf(touch.lane),
                                 has(touch.access.shared, touch.lane));
}

void Races::check(const Stamp& earlier, const LaneAccess& touch, Cause cause) {
  if (ordered(earlier, touch) || (earlier.isFlag && touch.stamp.isFlag)) return;
  report(earlier, touch, cause);
}

// The right fix depends on whether the threads share a warp, a block or only the grid, and on
// whether both write. So of all pairs that race on the same two lines, report the most distant.
void Races::report(const Stamp& earlier, const LaneAccess& touch, Cause cause) {
  const std::uint32_t differingBits = earlier.thread ^ touch.stamp.thread;
  const RaceScope reach = differingBits >= HappensBefore::perBlock ? RaceScope::Grid
                          : differingBits >= warpSize              ? RaceScope::Block
                                                                   : RaceScope::Warp;
  const bool bothWrite = cause == Cause::WriteAfterWrite;
  const std::pair<int, int> lines = std::minmax<int>(touch.moment.line, earlier.line);
  // In an unrolled last warp each line races with all the others, for one reason.
  if (reach == RaceScope::Warp && !reported_.contains(lines) &&
      std::ranges::any_of(reported_,
                          [&](const auto& each) { return each.second.line == touch.moment.line; }))
    return;
  const auto [entry, isNew] = reported_.try_emplace(lines);
  Reported& known = entry->second;
  if (!isNew && reach <= known.reach && (known.bothWrite || !bothWrite)) return;

  Finding finding = known.finding;
  if (isNew || reach > known.reach) {
    const Moment then{touch.moment.launch, started_[earlier.thread / HappensBefore::perBlock], 0,
                      static_cast<int>(earlier.line), launchStart_ + earlier.step};
    const Place& place = touch.access.places[touch.lane];
    finding = {cause,
               {},
               touch.moment.siteOf(touch.lane),
               then.siteOf(static_cast<int>(earlier.thread % HappensBefore::perBlock)),
               cellAt(*place.array, place.offset)};
    // Do not suggest __syncwarp when the whole block is one fully active warp: __syncthreads fixes
    // that too, and still works when the block grows.
    if (reach == RaceScope::Warp &&
        std::popcount(touch.access.lanes) != touch.moment.launch->block.volume())
      finding.details.set(key::withinWarp, true);
    known.reach = reach;
    known.line = touch.moment.line;
  }
  known.bothWrite |= bothWrite;
  if (known.bothWrite && finding.cause != Cause::WriteAfterWrite)
    finding.details.set(key::bothWrite, true);
  isNew ? findings_.add(finding) : findings_.replace(known.finding, finding);
  known.finding = finding;
}

// We keep two readers (or atomics) for each cell. If the new one is ordered after neither, prefer a
// pair from different blocks or warps, since a __syncthreads or a __syncwarp cannot then order a
// later write after both and hide the race.
inline void Races::keep(Stamps& kept, const LaneAccess& touch) const {
  if (ordered(kept[0], touch)) {
    kept[0] = touch.stamp;
  } else if (ordered(kept[1], touch) ||
             (kept[0].thread ^ kept[1].thread) < (kept[0].thread ^ touch.stamp.thread)) {
    kept[1] = touch.stamp;
  }
}

inline void Races::read(ShadowPage& history, std::size_t cell, const LaneAccess& touch) {
  if (!history.writes.empty() && !ordered(history.writes[cell], touch)) {
    // After "all threads set x = n", each may read x: it sees its own value or an equal one.
    const Stamp& write = history.writes[cell];
    if (!write.agreed || !has(running_->writers[{touch.moment.warp, write.line}], touch.lane))
      check(write, touch, Cause::ReadAfterWrite);
  }
  if (!history.atomics.empty()) {
    for (const Stamp& atomic : history.atomics[cell]) check(atomic, touch, Cause::ReadAfterWrite);
  }
  keep(history.reads[cell], touch);
}

// Writing the value that is already there can change nobody's result.
void Races::write(ShadowPage& history, std::size_t cell, const LaneAccess& touch) {
  Stamp stamp = touch.stamp;
  if (has(touch.access.changed, touch.lane)) {
    check(history.writes[cell], touch, Cause::WriteAfterWrite);
    if (!history.reads.empty()) {
      for (const Stamp& reader : history.reads[cell]) check(reader, touch, Cause::WriteAfterRead);
    }
  } else {
    stamp.agreed = !ordered(history.writes[cell], touch);
  }
  if (!history.atomics.empty()) {
    for (const Stamp& atomic : history.atomics[cell]) check(atomic, touch, Cause::WriteAfterWrite);
  }
  history.writes[cell] = stamp;
}

// An atomicCAS loop starts from a plain read, and checks itself that the value is still fresh.
void Races::update(ShadowPage& history, std::size_t cell, const LaneAccess& touch) {
  if (!history.writes.empty()) check(history.writes[cell], touch, Cause::WriteAfterWrite);
  if (touch.access.swaps) return;
  if (!history.reads.empty()) {
    for (const Stamp& reader : history.reads[cell]) check(reader, touch, Cause::WriteAfterRead);
  }
  keep(history.atomics[cell], touch);
}

// Makes the record of one lane's access. For an atomic or a volatile flag, it also does the acquire
// or the release.
inline Races::Stamp Races::stampOf(const Moment& moment, const Access& access, int lane) {
  using Kind = Access::Kind;
  HappensBefore& order = running_->order;
  const int thread = moment.threadOf(lane);
  Stamp stamp{order.numberOf(thread), static_cast<HappensBefore::Step>(moment.step - launchStart_),
              static_cast<std::uint32_t>(moment.line)};
  if (access.ordering == Ordering::Plain) return stamp;
  // Volatile alone orders nothing between lanes since Volta; after a fence it raises a flag.
  // A library's kernel needs no fence where the flag's own word holds the data.
  if (access.ordering == Ordering::Volatile && access.kind != Kind::Load &&
      !order.hasFenced(thread) && !moment.launch->isLibraryKernel)
    return stamp;
  stamp.isFlag = 1;
  if (access.kind != Kind::Store) order.acquire(thread, access.addresses[lane], flags_);
  if (access.kind != Kind::Load && order.hasFenced(thread)) {
    order.publish(thread, access.addresses[lane], flags_);
    stamp.step = order.releasedAt(thread);
  }
  return stamp;
}

bool Races::putOff(const Moment& moment, const Access& access) {
  constexpr std::size_t maxDeferredReads = 8192;
  if (access.kind != Access::Kind::Load || access.ordering != Ordering::Plain ||
      access.global != 0 || access.shared == 0)
    return false;
  const Place& first = access.places[firstLane(access.shared)];
  if (std::ranges::count(running_->changed, first.storage) > 0) return false;
  if (running_->putOff.size() == maxDeferredReads) checkDeferredReads();
  DeferredRead& read =
      running_->putOff.emplace_back(DeferredRead{moment, first, access.shared, access.bytes, {}});
  Mask elsewhere = 0;
  for (int lane = 0; lane < warpSize; ++lane) {
    read.offsets[lane] = static_cast<std::uint32_t>(access.places[lane].offset);
    elsewhere |= access.places[lane].storage != first.storage ? laneBits[lane] : 0;
  }
  if ((elsewhere & access.shared) == 0) return true;
  running_->putOff.pop_back();
  return false;
}

void Races::checkDeferredReads(const Storage* storage) {
  std::erase_if(running_->putOff, [&](const DeferredRead& read) {
    if (storage && read.first.storage != storage) return false;
    Access access{Access::Kind::Load, Ordering::Plain, read.bytes};
    access.lanes = access.shared = read.lanes;
    for (int lane = 0; lane < warpSize; ++lane)
      access.places[lane] = {read.first.array, read.offsets[lane], read.first.storage,
                             read.offsets[lane]};
    examine(read.moment, access);
    return true;
  });
}

void Races::accessed(const Moment& moment, const Access& access) {
  stepOf(moment);
  if (putOff(moment, access)) return;
  // An acquire changes the happens-before order, so check the deferred reads first, under the order
  // that held when they ran.
  if (access.ordering != Ordering::Plain) checkDeferredReads();
  std::vector<const Storage*>& changed = running_->changed;
  forEachLane(access.kind == Access::Kind::Load ? 0 : access.shared, [&](int lane) {
    const Storage* storage = access.places[lane].storage;
    if (std::ranges::count(changed, storage) > 0) return;
    checkDeferredReads(storage);
    changed.push_back(storage);
  });
  examine(moment, access);
}

void Races::examine(const Moment& moment, const Access& access) {
  using Kind = Access::Kind;
  if (access.kind == Kind::Store) running_->writers[{moment.warp, moment.line}] |= access.lanes;
  Page page;
  ShadowPage* history = nullptr;
  forEachLane(access.global | access.shared, [&](int lane) {
    const Place& place = access.places[lane];
    const Page lanePage{place.storage, place.offset / ShadowPage::pageBytes};
    if (std::exchange(page, lanePage) != lanePage) history = &historyFor(lanePage, access);
    const LaneAccess touch{moment, access, lane, stampOf(moment, access, lane)};
    // Only a misaligned access, which is a finding in itself, can run over the end of a page.
    const std::int64_t from = place.offset % ShadowPage::pageBytes;
    const std::int64_t to = std::min(from + access.bytes, ShadowPage::pageBytes);
    for (std::int64_t cell = from >> history->cellShift; cell < to >> history->cellShift; ++cell) {
      if (access.kind == Kind::Load) {
        read(*history, cell, touch);
      } else if (access.kind == Kind::Store) {
        write(*history, cell, touch);
      } else {
        update(*history, cell, touch);
      }
    }
  });
}

}  // namespace gpulab::sim
