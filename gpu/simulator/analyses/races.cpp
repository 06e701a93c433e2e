#include "gpu/simulator/analyses/races.h"

namespace gpulab::sim {
namespace {

template <typename Entry>
void splitIntoBytes(std::vector<Entry>& entries) {
  entries.resize(4 * entries.size());
  for (std::size_t at = entries.size(); at-- > 0;) entries[at] = entries[at / 4];
}

}  // namespace

void Races::blockStarted(const Moment& moment) {
  order_.startBlock(moment);
  writers_.clear();
}

void Races::fenced(const Moment& moment, Mask lanes) {
  forEachLane(lanes, [&](int lane) { order_.fence(moment.threadOf(lane), moment.step); });
}

void Races::barrierPassed(std::span<const Waiter> waiters, const std::optional<Leaver>&) {
  order_.passBarrier(waiters.front().moment.step);
  writers_.clear();
}

Races::History& Races::historyFor(const Array& array, const Access& access) {
  History& history = histories_[&array];
  if (access.bytes < 4 && std::exchange(history.cellShift, 0) != 0) {
    splitIntoBytes(history.writes);
    splitIntoBytes(history.reads);
    splitIntoBytes(history.atomics);
  }
  const std::size_t cells = static_cast<std::size_t>(array.bytes + 3) / 4 * 4 >> history.cellShift;
  const auto cover = [&](auto& entries, Access::Kind kind) {
    if (access.kind == kind || !entries.empty()) entries.resize(std::max(cells, entries.size()));
  };
  cover(history.writes, Access::Kind::Store);
  cover(history.reads, Access::Kind::Load);
  cover(history.atomics, Access::Kind::Atomic);
  return history;
}

inline bool Races::ordered(const Stamp& earlier, const Touch& touch) const {
  return order_.ordered(earlier.thread, earlier.step, touch.moment.threadOf(touch.lane),
                        has(touch.access.shared, touch.lane));
}

void Races::check(const Stamp& earlier, const Touch& touch, Cause cause) {
  if (ordered(earlier, touch) || (earlier.isFlag && touch.stamp.isFlag)) return;
  report(earlier, touch, cause);
}

// The cure depends on how far apart the threads can be, and on whether they all write the cell.
// So of the pairs that race on the same two lines, the worst is the one to show.
void Races::report(const Stamp& earlier, const Touch& touch, Cause cause) {
  const std::uint32_t apart = earlier.thread ^ touch.stamp.thread;
  const Reach reach = apart >= HappensBefore::perBlock ? Reach::Grid
                      : apart >= warpSize              ? Reach::Block
                                                       : Reach::Warp;
  const bool bothWrite = cause == Cause::WriteAfterWrite;
  const auto [entry, isNew] =
      reported_.try_emplace(std::minmax<int>(touch.moment.line, earlier.line));
  Reported& known = entry->second;
  if (!isNew && reach <= known.reach && (known.bothWrite || !bothWrite)) return;

  Finding finding = known.finding;
  if (isNew || reach > known.reach) {
    const Moment then{touch.moment.launch, earlier.thread / HappensBefore::perBlock, 0,
                      static_cast<int>(earlier.line), earlier.step};
    const Place& place = touch.access.places[touch.lane];
    finding = {cause,
               {},
               touch.moment.siteOf(touch.lane),
               then.siteOf(static_cast<int>(earlier.thread % HappensBefore::perBlock)),
               cellAt(*place.array, place.offset)};
    // A block of one warp, all of it at work, is cured by the barrier that a larger one will need.
    if (reach == Reach::Warp &&
        std::popcount(touch.access.lanes) != touch.moment.launch->block.volume())
      finding.details["within_warp"] = true;
    known.reach = reach;
  }
  known.bothWrite |= bothWrite;
  if (known.bothWrite && finding.cause != Cause::WriteAfterWrite)
    finding.details["both_write"] = true;
  isNew ? findings_.add(finding) : findings_.replace(known.finding, finding);
  known.finding = finding;
}

// Of three that are not ordered, the two furthest apart are the hardest to come after.
inline void Races::keep(Stamps& kept, const Touch& touch) const {
  if (ordered(kept[0], touch)) {
    kept[0] = touch.stamp;
  } else if (ordered(kept[1], touch) ||
             (kept[0].thread ^ kept[1].thread) < (kept[0].thread ^ touch.stamp.thread)) {
    kept[1] = touch.stamp;
  }
}

inline void Races::read(History& history, std::size_t cell, const Touch& touch) {
  if (!history.writes.empty() && !ordered(history.writes[cell], touch)) {
    // After "all threads set x = n", each may read x: it sees its own value or an equal one.
    const Stamp& write = history.writes[cell];
    if (!write.agreed || !has(writers_[{touch.moment.warp, write.line}], touch.lane))
      check(write, touch, Cause::ReadAfterWrite);
  }
  if (!history.atomics.empty()) {
    for (const Stamp& atomic : history.atomics[cell]) check(atomic, touch, Cause::ReadAfterWrite);
  }
  keep(history.reads[cell], touch);
}

// Writing the value that is already there can change nobody's result.
void Races::write(History& history, std::size_t cell, const Touch& touch) {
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
void Races::update(History& history, std::size_t cell, const Touch& touch) {
  if (!history.writes.empty()) check(history.writes[cell], touch, Cause::WriteAfterWrite);
  if (touch.access.swaps) return;
  if (!history.reads.empty()) {
    for (const Stamp& reader : history.reads[cell]) check(reader, touch, Cause::WriteAfterRead);
  }
  keep(history.atomics[cell], touch);
}

void Races::accessed(const Moment& moment, const Access& access) {
  using Kind = Access::Kind;
  if (access.kind == Kind::Store) writers_[{moment.warp, moment.line}] |= access.lanes;
  const Array* array = nullptr;
  History* history = nullptr;
  forEachLane(access.global | access.shared, [&](int lane) {
    const Place& place = access.places[lane];
    if (std::exchange(array, place.array) != place.array) history = &historyFor(*array, access);
    const int thread = moment.threadOf(lane);
    // Volatile alone orders nothing between lanes since Volta; after a fence it raises a flag.
    const bool isFlag = access.ordering == Ordering::Atomic ||
                        (access.ordering == Ordering::Volatile &&
                         (access.kind == Kind::Load || order_.hasFenced(thread)));
    if (isFlag && access.kind != Kind::Store) order_.acquire(thread, access.addresses[lane]);
    if (isFlag && access.kind != Kind::Load) order_.publish(thread, access.addresses[lane]);

    const bool releases = isFlag && access.kind != Kind::Load && order_.hasFenced(thread);
    const Touch touch{
        moment,
        access,
        lane,
        {static_cast<std::uint32_t>(moment.block * HappensBefore::perBlock + thread),
         releases ? order_.releasedAt(thread) : static_cast<std::uint32_t>(moment.step),
         static_cast<std::uint32_t>(moment.line), isFlag}};
    const std::size_t first = place.offset >> history->cellShift;
    for (std::size_t cell = first; cell < first + (access.bytes >> history->cellShift); ++cell) {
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
