#include "gpu/debugger/recording.h"

#include <ranges>

namespace gpulab::debugger {

int Recording::threadAt(const Site& site) const {
  return static_cast<int>((indexOf(site.block, launch.grid) - start.block) * threadsInBlock() +
                          indexOf(site.thread, launch.block));
}

Site Recording::siteOf(int thread, int step) const {
  const SourceLine& where = locationOf(step).where;
  return {.line = where.line,
          .block = coordinatesOf(start.block + thread / threadsInBlock(), launch.grid),
          .thread = coordinatesOf(thread % threadsInBlock(), launch.block),
          .file = where.file,
          .launch = start.launch};
}

std::span<const Touch> Recording::touchesOf(int step) const {
  const auto [from, to] = std::ranges::equal_range(touches, step, {}, &Touch::step);
  return {from, to};
}

MemoryCost Recording::costOf(const Touch& touch) const {
  const RecordedArray& array = arrays[touch.array];
  const Mask lanes = touch.isRequest ? touch.lanes & ~touch.faulty : 0;
  sim::Access access{touch.kind, sim::Ordering::Plain,
                     static_cast<int>(std::bit_ceil(static_cast<unsigned>(touch.bytes)))};
  sim::forEachLane(lanes,
                   [&](int lane) { access.addresses[lane] = array.address + touch.offsets[lane]; });
  MemoryCost found{.inShared = array.isShared()};
  found.cost = found.inShared ? sim::wavefrontsOf(access, lanes, &found.banks)
                              : sim::sectorsOf(access, lanes);
  return found;
}

std::vector<Activity> Recording::activitiesAt(int step) const {
  std::vector<Activity> all(threads(), Activity::NotStarted);
  for (int warp = 0; warp < std::ssize(warps); ++warp) {
    const int first = threadOf(warp, 0);
    Mask open = sim::lowBits(std::min(sim::warpSize, threadsInBlock() - first % threadsInBlock()));
    const auto settle = [&](Mask lanes, Activity activity) {
      sim::forEachLane(lanes & open, [&](int lane) { all[first + lane] = activity; });
      open &= ~lanes;
    };
    const Activity idle = warp == steps[step].warp ? Activity::Skipping : Activity::Ready;
    const std::vector<int>& warpSteps = warps[warp].steps;
    for (auto each = std::ranges::upper_bound(warpSteps, step);
         each != warpSteps.begin() && open != 0;) {
      const Step& earlier = steps[*--each];
      if (step < earlier.waitsUntil) settle(earlier.waiting, Activity::AtBarrier);
      if (*each == step) settle(earlier.lanes, Activity::Running);
      settle(earlier.ended, Activity::Ended);
      settle(earlier.lanes, idle);
    }
    settle(warps[warp].endedBefore, Activity::Ended);
    settle(warps[warp].startedBefore, idle);
  }
  return all;
}

std::optional<Recording::Value> Recording::valueOf(int variable, int thread, int step) const {
  const Warp& warp = warps[warpOf(thread)];
  const int lane = laneOf(thread);
  if (variable >= std::ssize(warp.variables)) return {};
  const std::vector<Values>& series = warp.variables[variable];
  const auto after = std::ranges::upper_bound(series, step, {}, &Values::step);
  if (after == series.begin() || !sim::has(after[-1].known, lane)) return {};
  return Value{sim::has(after[-1].defined, lane) ? std::optional(after[-1].bits[lane])
                                                 : std::nullopt};
}

QString Recording::textOf(const sim::Part& part, Word bits) const {
  if (part.type->kind != sim::SourceType::Kind::Pointer) return sim::numberText(*part.type, bits);
  // Arrays are more than twice this far apart, so a pointer within the margin matches only one.
  constexpr std::int64_t margin = 1 << 18;
  for (const RecordedArray& array : arrays) {
    const auto offset = static_cast<std::int64_t>(bits - array.address);
    if (offset > -margin && offset < array.bytes + margin)
      return sim::pointerText(bits, array.nameOf(array.elementAt(offset)));
  }
  return sim::pointerText(bits, {});
}

}  // namespace gpulab::debugger
