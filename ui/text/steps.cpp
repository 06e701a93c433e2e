#include "ui/text/steps.h"

#include <QLocale>

#include "ui/text/counts.h"
#include "ui/text/findings.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"

namespace gpulab::text {
namespace {

using debugger::Activity;
using debugger::Recording;
using debugger::Touch;
using AccessKind = sim::Access::Kind;

QString sidesOf(const Dim3& size) {
  QStringList sides{count(size.x)};
  if (size.y > 1 || size.z > 1) sides << count(size.y);
  if (size.z > 1) sides << count(size.z);
  return sides.join("×");
}

// The subject of a sentence. Its verb is singular for one thread, and plural for any other number.
struct Subject {
  QString text;
  int number;
};

Subject subjectOf(const Recording& recording, int warp, sim::Mask lanes) {
  const Launch& launch = recording.launch;
  const QString block = position(recording.blockOfWarp(warp), launch.grid);
  const auto name = [&](int lane) {
    return position(recording.threadOf(warp, lane) % recording.threadsInBlock(), launch.block);
  };
  const int n = std::popcount(lanes);
  const int first = sim::firstLane(lanes);
  const int last = sim::warpSize - 1 - std::countl_zero(lanes);
  if (n == 1) return {Tr::tr("Thread %1 of block %2").arg(name(first), block), 1};
  if (n == 2)
    return {Tr::tr("Threads %1 and %2 of block %3").arg(name(first), name(last), block), 2};
  if (last - first + 1 == n && launch.block.x == launch.block.volume())
    return {Tr::tr("Threads %1–%2 of block %3").arg(name(first), name(last), block), 2};
  return {Tr::tr("%Ln thread(s) of block %1", nullptr, n).arg(block), 2};
}

QString listed(QStringList names) {
  constexpr int most = 4;
  names.removeDuplicates();
  return names.size() > most ? names.first(most).join(", ") + "…"
                             : QLocale().createSeparatedList(names);
}

QStringList changedVariables(const Recording& recording, int step) {
  const debugger::Step& now = recording.steps[step];
  QStringList names;
  for (const int variable : recording.locationOf(step).variables) {
    bool changed = false;
    sim::forEachLane(now.lanes, [&](int lane) {
      const int thread = recording.threadOf(now.warp, lane);
      changed |= recording.valueOf(variable, thread, step) !=
                 recording.valueOf(variable, thread, step - 1);
    });
    if (changed) names << recording.variables[variable].name;
  }
  return names;
}

QString cellsOf(const debugger::RecordedArray& array, const Touch& touch) {
  std::set<std::int64_t> cells;
  std::set<std::int64_t> rows;
  std::set<std::int64_t> columns;
  sim::forEachLane(touch.lanes, [&](int lane) {
    const std::int64_t last = array.elementAt(touch.offsets[lane] + touch.bytes - 1);
    for (std::int64_t cell = array.elementAt(touch.offsets[lane]); cell <= last; ++cell) {
      cells.insert(cell);
      if (array.rowLength == 0) continue;
      rows.insert(cell / array.rowLength);
      columns.insert(cell % array.rowLength);
    }
  });
  const int n = static_cast<int>(cells.size());
  if (n > 1 && rows.size() == 1)
    return Tr::tr("%Ln element(s) in one row of “%1”", nullptr, n).arg(array.name());
  if (n > 1 && columns.size() == 1)
    return Tr::tr("%Ln element(s) in one column of “%1”", nullptr, n).arg(array.name());
  return Tr::tr("%Ln element(s) of “%1”", nullptr, n).arg(array.name());
}

QString describeCost(const debugger::MemoryCost& found) {
  const auto [actual, fewest] = found.cost;
  if (!found.inShared) {
    return actual == fewest ? Tr::tr("%1, the fewest possible").arg(sectors(actual))
                            : Tr::tr("%1, where %2 would do").arg(sectors(actual), count(fewest));
  }
  if (actual == fewest) return Tr::tr("no bank conflict, %1").arg(passes(actual));
  const auto* busiest = std::ranges::max_element(found.banks);
  return Tr::tr("bank %1 must give %Ln word(s), so it takes %2", nullptr, *busiest)
      .arg(count(busiest - found.banks.data()), passes(actual));
}

}  // namespace

QString position(qint64 index, const Dim3& size) {
  return size.x == size.volume() ? QString::number(index) : coordinates(coordinatesOf(index, size));
}

QString shapeOf(const Launch& launch) {
  return Tr::tr("%1 × %2 threads").arg(sidesOf(launch.grid), sidesOf(launch.block));
}

QString nameOf(Activity activity) {
  switch (activity) {
    case Activity::NotStarted:
      return Tr::tr("not started");
    case Activity::Running:
      return Tr::tr("runs this line");
    case Activity::Skipping:
      return Tr::tr("skips this line");
    case Activity::Ready:
      return Tr::tr("waits for its turn");
    case Activity::AtBarrier:
      return Tr::tr("at a barrier");
    case Activity::Ended:
      return Tr::tr("done");
  }
  return {};
}

QString narrate(const Recording& recording, int step) {
  const debugger::Step& now = recording.steps[step];
  QMap<AccessKind, QStringList> names;
  sim::Mask touching = 0;
  for (const Touch& touch : recording.touchesOf(step)) {
    names[touch.kind] << recording.arrays[touch.array].name();
    touching |= touch.lanes;
  }
  const QStringList changed = changedVariables(recording, step);
  const sim::Mask lanes = touching != 0 ? touching : now.waiting != 0 ? now.waiting : now.lanes;
  const auto [who, n] = subjectOf(recording, now.warp, lanes);
  const QString read = listed(names.value(AccessKind::Load));
  const QString written = listed(names.value(AccessKind::Store));

  if (names.contains(AccessKind::Atomic))
    return Tr::tr("%1 update(s) %2 atomically", nullptr, n)
        .arg(who, listed(names[AccessKind::Atomic]));
  if (!read.isEmpty() && !written.isEmpty())
    return Tr::tr("%1 read(s) %2 and write(s) %3", nullptr, n).arg(who, read, written);
  if (!read.isEmpty()) return Tr::tr("%1 read(s) %2", nullptr, n).arg(who, read);
  if (!written.isEmpty()) return Tr::tr("%1 write(s) %2", nullptr, n).arg(who, written);
  if (now.waiting != 0) return Tr::tr("%1 come(s) to the barrier", nullptr, n).arg(who);
  if (!changed.isEmpty()) return Tr::tr("%1 set(s) %2", nullptr, n).arg(who, listed(changed));
  if (now.ended == now.lanes) return Tr::tr("%1 end(s)", nullptr, n).arg(who);
  return Tr::tr("%1 run(s) line %2", nullptr, n)
      .arg(who)
      .arg(recording.locationOf(step).where.line);
}

QString narrateOverrun(const Recording& recording, int step) {
  for (const Touch& touch : recording.touchesOf(step)) {
    const debugger::RecordedArray& array = recording.arrays[touch.array];
    sim::Mask before = 0;
    sim::Mask past = 0;
    sim::forEachLane(touch.faulty, [&](int lane) {
      if (touch.offsets[lane] < 0) before |= sim::maskOf(lane);
      if (touch.offsets[lane] + touch.bytes > array.bytes) past |= sim::maskOf(lane);
    });
    if ((before | past) == 0) continue;
    const auto [who, n] =
        subjectOf(recording, recording.steps[step].warp, past != 0 ? past : before);
    const bool reads = touch.kind == AccessKind::Load;
    const QString sentence =
        past != 0 ? (reads ? Tr::tr("%1 read(s) past the end of %2", nullptr, n)
                           : Tr::tr("%1 write(s) past the end of %2", nullptr, n))
                  : (reads ? Tr::tr("%1 read(s) before the start of %2", nullptr, n)
                           : Tr::tr("%1 write(s) before the start of %2", nullptr, n));
    return sentence.arg(who, array.name());
  }
  return {};
}

QString narrateOthers(const Recording& recording, int step) {
  const std::vector<Activity> all = recording.activitiesAt(step);
  const auto skipping = static_cast<int>(std::ranges::count(all, Activity::Skipping));
  const auto waiting = static_cast<int>(std::ranges::count(all, Activity::AtBarrier));
  const bool isAtBarrier = recording.steps[step].waiting != 0;
  return sentences({skipping > 0
                        ? Tr::tr("%Ln thread(s) of this warp went another way.", nullptr, skipping)
                        : QString(),
                    isAtBarrier ? Tr::tr("At the barrier so far: %1 of the block's %2.")
                                      .arg(count(waiting), count(recording.threadsInBlock()))
                                : QString()});
}

QString narrateCost(const Recording& recording, const Touch& touch) {
  const QString cells = cellsOf(recording.arrays[touch.array], touch);
  if (touch.kind == AccessKind::Atomic)
    return Tr::tr("This warp updates %1 with atomics, so no update is lost").arg(cells);
  return (touch.kind == AccessKind::Load ? Tr::tr("This warp reads %1: %2")
                                         : Tr::tr("This warp writes %1: %2"))
      .arg(cells, describeCost(recording.costOf(touch)));
}

QString briefCost(const Recording& recording, const Touch& touch) {
  const debugger::MemoryCost found = recording.costOf(touch);
  return (touch.kind == AccessKind::Load ? Tr::tr("Reading %1: %2") : Tr::tr("Writing %1: %2"))
      .arg(recording.arrays[touch.array].name(),
           found.inShared ? passes(found.cost.actual) : sectors(found.cost.actual));
}

QString whoWrote(const QString& element, const debugger::Writer& writer, int launch) {
  QStringList parts;
  if (writer.host) {
    parts << Tr::tr("%1 got its value from %2, on line %3.")
                 .arg(element, writer.host->call, QString::number(writer.host->where.line));
  }
  if (writer.isHostCode) parts << Tr::tr("%1 got its value from the host's own code.").arg(element);
  if (writer.isBeyondArchive)
    parts << Tr::tr("A launch that was not kept may have written %1.").arg(element);
  const auto& [recording, moment] = writer.thread;
  if (!recording)
    return parts.isEmpty()
               ? Tr::tr("No thread writes %1 up to the end of this launch.").arg(element)
               : sentences(parts);

  const Site site = recording->siteOf(moment.thread, moment.step);
  const QString line = QString::number(site.line);
  const QString thread =
      Tr::tr("thread %1 of block %2")
          .arg(position(indexOf(site.thread, recording->launch.block), recording->launch.block),
               position(indexOf(site.block, recording->launch.grid), recording->launch.grid));
  if (!parts.isEmpty()) {
    parts << Tr::tr("Later it is written by %1, on line %2.").arg(thread, line);
  } else if (site.launch != launch) {
    parts << Tr::tr("%1 was written in launch %2, of %3, by %4, on line %5.")
                 .arg(element, count(site.launch + 1), recording->kernel, thread, line);
  } else {
    parts << Tr::tr("%1 is written by %2, on line %3.").arg(element, thread, line);
  }
  return sentences(parts);
}

}  // namespace gpulab::text
