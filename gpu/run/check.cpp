#include "gpu/run/check.h"

#include <QRegularExpression>

namespace gpulab {

bool Check::needsTeacher() const {
  // An answer that uses CUB, Thrust or libcu++ may be right: nvcc has them, and only our NVRTC
  // build of single kernels does not.
  static const QRegularExpression ofLibrary(R"(<(cub|thrust|cuda)/.*> is not available here)");
  return problem || std::ranges::any_of(log.findings, [](const Finding& each) {
           return each.kind() == FindingKind::Unsupported ||
                  each.details.get(key::text).contains(ofLibrary);
         });
}

QString Check::result() const {
  return problem              ? "error"
         : isOverLimit()      ? "over-limit"
         : !clean()           ? "fail"
         : file.isReference() ? "reference"
                              : "pass";
}

// If any case is over a limit, every case's points are reduced, because small cases would stay
// within any limit.
double Check::scoreOf(const CaseResult& each) const {
  using enum CaseResult::Outcome;
  if (each.outcome != Passed && each.outcome != OverLimit) return 0;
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
