#include "gpu/run/check.h"

namespace gpulab {

bool Check::needsTeacher() const {
  return problem || std::ranges::count(log.findings, FindingKind::Unsupported, &Finding::kind) > 0;
}

QString Check::result() const {
  return problem              ? "error"
         : isOverLimit()      ? "over-limit"
         : !clean()           ? "fail"
         : file.isReference() ? "reference"
                              : "pass";
}

// Small cases are within any limit, so one case that is past it marks the whole answer down.
double Check::scoreOf(const CaseResult& each) const {
  using enum CaseResult::Outcome;
  if (each.outcome > OverLimit) return 0;
  return each.points * (std::ranges::count(cases, OverLimit, &CaseResult::outcome) > 0
                            ? file.exercise->overLimitShare
                            : 1);
}

double Check::score() const {
  double sum = cases.isEmpty() && !problem && clean() ? 1 : 0;
  for (const CaseResult& each : cases) sum += scoreOf(each);
  return sum;
}

double Check::fullScore() const {
  double sum = cases.isEmpty() ? 1 : 0;
  for (const CaseResult& each : cases) sum += each.points;
  return sum;
}

qint64 limitedCount(const QString& name, const Counters& counters) {
  if (name == "sectors")
    return counters[Count::GlobalLoadSectors] + counters[Count::GlobalStoreSectors];
  if (name == "atomics") return counters[Count::GlobalAtomicRequests];
  return name == "wavefronts" ? counters[Count::SharedWavefronts] : 0;
}

bool mayRunOnGpu(const Check& check) {
  return !check.problem && check.file.experiment &&
         std::ranges::all_of(check.log.findings, [](const Finding& each) {
           return each.kind() == FindingKind::Unsupported;
         });
}

}  // namespace gpulab
