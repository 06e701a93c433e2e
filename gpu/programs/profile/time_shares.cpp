#include "gpu/programs/profile/time_shares.h"

namespace gpulab::programs {

TimeShares sharesOf(const ProgramLog& log) {
  enum Doing : std::uint8_t { StartUp, Kernel, Copy, CopyCall, OtherCall, Kinds };
  std::vector<std::tuple<double, Doing, int>> edges{{log.profile->microseconds, OtherCall, 0}};
  const auto add = [&](const std::optional<Interval>& time, Doing doing) {
    if (time) edges.insert(edges.end(), {{time->from, doing, 1}, {time->to, doing, -1}});
  };
  for (const WorkRecord& work : log.work)
    add(work.time, work.kind == WorkRecord::Kind::Kernel ? Kernel : Copy);
  for (const CallRecord& call : log.calls)
    add(call.time, call.startsCuda                      ? StartUp
                   : call.name.startsWith("cudaMemcpy") ? CopyCall
                                                        : OtherCall);
  std::ranges::sort(edges);

  TimeShares shares;
  std::array<int, Kinds> open{};
  for (double before = 0; const auto& [moment, doing, change] : edges) {
    const double length = moment - std::exchange(before, moment);
    (open[StartUp] > 0                 ? shares.startUp
     : open[Kernel] > 0                ? shares.kernels
     : open[Copy] + open[CopyCall] > 0 ? shares.copying
     : open[OtherCall] > 0             ? shares.calls
                                       : shares.host) += length;
    if (open[Kernel] + open[Copy] > 1) shares.overlap += length;
    open[doing] += change;
  }
  return shares;
}

QList<Interval> hostStretches(const ProgramLog& log) {
  QList<Interval> stretches;
  double free = 0;
  for (const CallRecord& call : log.calls) {
    if (!call.time) continue;
    if (call.time->from > free) stretches << Interval{free, call.time->from};
    free = std::max(free, call.time->to);
  }
  if (log.profile->microseconds > free) stretches << Interval{free, log.profile->microseconds};
  return stretches;
}

}  // namespace gpulab::programs
