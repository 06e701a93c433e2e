#include "ui/pages/threads/narration.h"

#include <algorithm>
#include <set>

#include "ui/text/counts.h"
#include "ui/text/findings.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"

namespace gpulab::text {
namespace {

using Action = Trace::Action;

QString cellsOf(const Trace& trace, const Trace::Event& event) {
  if (event.array < 0) return Tr::tr("an array that is not drawn");
  const Trace::Array& array = trace.arrays[event.array];
  std::set<int> cells;
  std::set<int> rows;
  std::set<int> columns;
  sim::forEachLane(event.lanes, [&](int lane) {
    for (int cell = event.cells[lane]; cell < event.cells[lane] + event.cellsPerLane; ++cell) {
      cells.insert(cell);
      rows.insert(cell / array.columns);
      columns.insert(cell % array.columns);
    }
  });
  const int n = static_cast<int>(cells.size());
  if (n > 1 && rows.size() == 1)
    return Tr::tr("%Ln cell(s) in one row of “%1”", nullptr, n).arg(array.name);
  if (n > 1 && columns.size() == 1)
    return Tr::tr("%Ln cell(s) in one column of “%1”", nullptr, n).arg(array.name);
  return Tr::tr("%Ln cell(s) of “%1”", nullptr, n).arg(array.name);
}

QString costOf(const Trace::Event& event) {
  const auto* busiest = std::ranges::max_element(event.banks);
  if (*busiest == 0) {
    return event.cost == event.fewest
               ? Tr::tr("%1, the fewest possible").arg(sectors(event.cost))
               : Tr::tr("%1, where %2 would do").arg(sectors(event.cost), count(event.fewest));
  }
  if (event.cost == event.fewest) return Tr::tr("no bank conflict, %1").arg(passes(event.cost));
  return Tr::tr("bank %1 must give %Ln word(s), so it takes %2", nullptr, *busiest)
      .arg(count(busiest - event.banks.data()), passes(event.cost));
}

}  // namespace

QString narrate(const Trace& trace, const Trace::Event& event) {
  switch (event.action) {
    case Action::Load:
      return Tr::tr("This warp reads %1: %2").arg(cellsOf(trace, event), costOf(event));
    case Action::Store:
      return Tr::tr("This warp writes %1: %2").arg(cellsOf(trace, event), costOf(event));
    case Action::Atomic:
      return Tr::tr("This warp updates %1 with atomics, so no update is lost")
          .arg(cellsOf(trace, event));
    case Action::Split:
      return Tr::tr("This warp splits, %1 lanes to %2: each side runs while the other is idle")
          .arg(count(std::popcount(event.lanes & ~event.others)),
               count(std::popcount(event.others)));
    case Action::Barrier:
      return Tr::tr("This warp has waited at the barrier for the rest of its block, and goes on");
    case Action::Fault:
      break;
  }
  return Tr::tr("This is where the thread goes wrong");
}

QString cellName(const Trace::Array& array, int cell) {
  const auto index = [](int value) { return QString("[%1]").arg(value); };
  return array.name +
         (array.flat ? index(cell) : index(cell / array.columns) + index(cell % array.columns));
}

QString whoTouched(const Trace& trace, int array, int cell,
                   const std::optional<Playhead::Touch>& touch) {
  const QString name = cellName(trace.arrays[array], cell);
  if (!touch) {
    return (trace.cutShort ? Tr::tr("No thread touches %1 in the steps that were kept.")
            : trace.arrays[array].shared ? Tr::tr("No thread of this block reads or writes %1.")
                                         : Tr::tr("No thread reads or writes %1."))
        .arg(name);
  }
  const Trace::Event& event = *touch->event;
  Site site = event.site;
  site.thread = coordinatesOf(event.warp * sim::warpSize + touch->lane, trace.launchOf(site).block);
  return (event.written.empty() ? Tr::tr("%1 is first read by %2, on line %3.")
                                : Tr::tr("%1 is written by %2, on line %3."))
      .arg(name, who(site), QString::number(site.line));
}

}  // namespace gpulab::text
