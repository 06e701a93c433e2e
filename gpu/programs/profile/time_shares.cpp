#include "gpu/programs/profile/time_shares.h"

#include "gpu/required.h"

namespace gpulab::programs {

namespace {

enum Doing : std::uint8_t { StartUp, Kernel, Copy, CopyCall, OtherCall, Kinds };

Doing doingIn(const CallRecord& call) {
  if (call.startsCuda) return StartUp;
  return call.name.startsWith("cudaMemcpy") ? CopyCall : OtherCall;
}

// `open` counts what is going on, by Doing.
double& shareFor(const std::array<int, Kinds>& open, TimeShares& shares) {
  if (open[StartUp] > 0) return shares.startUp;
  if (open[Kernel] > 0) return shares.kernels;
  if (open[Copy] + open[CopyCall] > 0) return shares.copying;
  return open[OtherCall] > 0 ? shares.calls : shares.host;
}

}  // namespace

TimeShares sharesOf(const ProgramLog& log) {
  std::vector<std::tuple<double, Doing, int>> edges{
      {required(log.profile).microseconds, OtherCall, 0}};
  const auto add = [&](const std::optional<Interval>& time, Doing doing) {
    if (time) edges.insert(edges.end(), {{time->from, doing, 1}, {time->to, doing, -1}});
  };
  for (const WorkRecord& work : log.work)
    add(work.time, work.kind == WorkRecord::Kind::Kernel ? Kernel : Copy);
  for (const CallRecord& call : log.calls) add(call.time, doingIn(call));
  std::ranges::sort(edges);

  TimeShares shares;
  std::array<int, Kinds> open{};
  for (double before = 0; const auto& [moment, doing, change] : edges) {
    const double length = moment - std::exchange(before, moment);
    shareFor(open, shares) += length;
    if (open[Kernel] + open[Copy] > 1) shares.overlap += length;
    open[doing] += change;
  }
  return shares;
}

double gpuSpanOf(const ProgramLog& log) {
  Interval span{required(log.profile).microseconds, 0};
  for (const WorkRecord& work : log.work) {
    const Interval& time = required(work.time);
    span = {std::min(span.from, time.from), std::max(span.to, time.to)};
  }
  return std::max(0.0, span.length());
}

QList<Interval> hostStretches(const ProgramLog& log) {
  QList<Interval> stretches;
  double free = 0;
  for (const CallRecord& call : log.calls) {
    if (!call.time) continue;
    if (call.time->from > free) stretches << Interval{free, call.time->from};
    free = std::max(free, call.time->to);
  }
  if (required(log.profile).microseconds > free)
    stretches << Interval{free, required(log.profile).microseconds};
  return stretches;
}

}  // namespace gpulab::programs
