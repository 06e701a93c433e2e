#include "gpu/debugger/search.h"

namespace gpulab::debugger {
namespace {

std::optional<Condition::Number> builtIn(const QString& name, const QString& prefix,
                                         const Dim3& value) {
  const qsizetype axis = QStringList{prefix + ".x", prefix + ".y", prefix + ".z"}.indexOf(name);
  if (axis < 0) return {};
  return Condition::Number{static_cast<double>(std::array{value.x, value.y, value.z}[axis])};
}

// Looks up the built-in variables that are known without running the block.
std::optional<Condition::Number> ofBlock(const QString& name, const Launch& launch, qint64 block) {
  if (name.startsWith("blockIdx"))
    return builtIn(name, "blockIdx", coordinatesOf(block, launch.grid));
  if (name.startsWith("blockDim")) return builtIn(name, "blockDim", launch.block);
  return name.startsWith("gridDim") ? builtIn(name, "gridDim", launch.grid) : std::nullopt;
}

std::optional<Condition::Number> ofThread(const QString& name, const Recording& recording,
                                          Moment moment) {
  for (const int variable : recording.locationOf(moment.step).variables) {
    const sim::Part& part = recording.variables[variable];
    if (part.name != name) continue;
    const auto value = recording.valueOf(variable, moment.thread, moment.step);
    if (!value || !value->bits) return {};
    return Condition::Number{sim::numberOf(*part.type, *value->bits), !part.type->number.isFloat()};
  }
  const int threads = recording.threadsInBlock();
  if (name.startsWith("threadIdx"))
    return builtIn(name, "threadIdx",
                   coordinatesOf(moment.thread % threads, recording.launch.block));
  return ofBlock(name, recording.launch, recording.start.block + moment.thread / threads);
}

bool touchesCell(const Recording& recording, Moment moment, const QString& cell) {
  const int lane = recording.laneOf(moment.thread);
  return std::ranges::any_of(recording.touchesOf(moment.step), [&](const Touch& touch) {
    const sim::Shape& shape = recording.arrays[touch.array].shape;
    for (int at = 0; sim::has(touch.lanes, lane) && at < touch.bytes; at += shape.cellBytes) {
      if (cell == QString::fromStdString(shape.cellAt(touch.offsets[lane] + at))) return true;
    }
    return false;
  });
}

Breakpoints reachedBy(Archive& archive, int launch, Breakpoints breakpoints, const Stop& stop) {
  const Archive::Replay replay(archive, launch, stop);
  QList<SourceLine> lines;
  for (const sim::LineId id : replay.kernel(sim::Build::Debug).lines())
    lines << archive.files().at(id);
  breakpoints.removeIf([&](const Breakpoint& each) { return !lines.contains(each.where); });
  return breakpoints;
}

}  // namespace

std::optional<Moment> findSite(const Recording& recording, const Site& site, const QString& cell) {
  if (site.launch != recording.start.launch ||
      !recording.holdsBlock(indexOf(site.block, recording.launch.grid)))
    return {};
  const int thread = recording.threadAt(site);
  for (const int step : recording.warps[recording.warpOf(thread)].steps) {
    // A library's own kernel has no lines, and its findings are told on the line that called it.
    const SourceLine& where = recording.locationOf(step).where;
    if (sim::has(recording.steps[step].lanes, recording.laneOf(thread)) &&
        (where.line == 0 || where == SourceLine{site.file, site.line}) &&
        (cell.isEmpty() || touchesCell(recording, {step, thread}, cell)))
      return Moment{step, thread};
  }
  return {};
}

// Not every cell that a finding names is touched on its line, so the line alone is the next best.
Destination goToSite(Archive& archive, const Site& site, const QString& cell, const Stop& stop) {
  constexpr int mostRecordings = 30;
  Position position{site.launch, indexOf(site.block, archive.launches()[site.launch].launch.grid)};
  Destination nextBest;
  bool isOnLine = false;
  for (int tried = 0; tried < mostRecordings; ++tried) {
    const auto recording = record(archive, position, stop);
    if (const auto moment = findSite(*recording, site, cell)) return {recording, *moment};
    if (!isOnLine) {
      const std::optional<Moment> moment = findSite(*recording, site, {});
      isOnLine = moment.has_value();
      nextBest = {recording,
                  moment.value_or(Moment{static_cast<int>(recording->steps.size()) - 1})};
    }
    const auto next = recording->nextStep;
    if (!next) break;
    position.step = *next;
  }
  return nextBest;
}

std::optional<Moment> findBreakpoint(const Recording& recording, const Breakpoints& breakpoints,
                                     int from) {
  for (int step = from; step < std::ssize(recording.steps); ++step) {
    for (const Breakpoint& breakpoint : breakpoints) {
      if (breakpoint.where != recording.locationOf(step).where) continue;
      for (Mask lanes = recording.steps[step].lanes; lanes != 0; lanes &= lanes - 1) {
        const Moment moment{step,
                            recording.threadOf(recording.steps[step].warp, sim::firstLane(lanes))};
        const auto lookup = [&](const QString& name) { return ofThread(name, recording, moment); };
        if (breakpoint.condition.holds(lookup) == true) return moment;
      }
    }
  }
  return {};
}

Destination goToBreakpoint(Archive& archive, const Breakpoints& breakpoints, Position from,
                           std::optional<Position> limit, const Stop& stop) {
  const auto& launches = archive.launches();
  const auto isWithinLimit = [&](int launch, qint64 block) {
    return !limit || Position{launch, block} <= *limit;
  };
  for (; from.launch < std::ssize(launches) && isWithinLimit(from.launch, 0);
       from = {from.launch + 1}) {
    if (!launches[from.launch].memory) break;
    const Breakpoints reached = reachedBy(archive, from.launch, breakpoints, stop);
    if (reached.isEmpty()) continue;
    const auto mayStopIn = [&](qint64 block) {
      const auto lookup = [&](const QString& name) {
        return ofBlock(name, launches[from.launch].launch, block);
      };
      return isWithinLimit(from.launch, block) &&
             std::ranges::any_of(reached, [&](const Breakpoint& each) {
               return each.condition.holds(lookup) != false;
             });
    };
    const auto stopsIn = [&](const Recording& recording) {
      return findBreakpoint(recording, reached, 0).has_value();
    };
    if (const auto position = scanLaunch(archive, from, mayStopIn, stopsIn, stop)) {
      const auto recording = record(archive, *position, stop);
      // Earlier blocks may have left other values during the search than in this replay, so the
      // breakpoint may not be hit again.
      if (const auto moment = findBreakpoint(*recording, reached, 0)) return {recording, *moment};
      return {recording};
    }
  }
  return {};
}

const Touch* costliestTouch(const Recording& recording) {
  // A kernel's loops repeat their patterns, so the start of a long recording tells all.
  constexpr std::size_t mostLookedAt = 5000;
  std::pair<double, bool> highest{};
  std::vector<const Touch*> alike;
  for (const Touch& touch :
       std::span(recording.touches).first(std::min(mostLookedAt, recording.touches.size()))) {
    const MemoryCost cost = recording.costOf(touch);
    const std::pair interest{cost.waste(), cost.inShared && touch.kind == sim::Access::Kind::Load};
    if (interest > highest) alike.clear();
    highest = std::max(highest, interest);
    if (interest == highest) alike.push_back(&touch);
  }
  // Of equally costly accesses take the middle one, where the arrays show work partly done.
  return alike.empty() ? nullptr : alike[alike.size() / 2];
}

}  // namespace gpulab::debugger
