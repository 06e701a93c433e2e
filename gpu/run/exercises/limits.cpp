#include "gpu/run/exercises/limits.h"

#include "gpu/run/exercises/solve.h"

namespace gpulab {
namespace {

// An atomic can stand in for a load, so a ratio of sectors counts those of atomics too.
qint64 comparedCost(const Costs& costs, const QString& name) {
  return costs[name] + (name == "sectors" ? costs["atomic_sectors"] : 0);
}

}  // namespace

void applyLimits(const KernelFile& file, const Case& given, Costs& costs, Costs& allowed) {
  const Exercise& exercise = *file.exercise;
  if (!exercise.limits.isEmpty() && !given.isHidden &&
      given.size == referenceOf(file.exercise).parameters)
    allowed = exercise.limits;

  // The reference, while it is checked, has nothing to be compared with but itself.
  const Costs reference = given.costs.isEmpty() && file.isReference() ? costs : given.costs;
  for (const auto& [name, ratio] : exercise.ratios.asKeyValueRange()) {
    if (reference.isEmpty()) break;
    // In a tiny case a ratio would leave room for only a load or two, so allow a fixed margin too.
    const qint64 base = comparedCost(reference, name);
    const qint64 leeway = name == "copied" || name == "serial" ? 1024 : 32;
    const qint64 limit =
        std::max(base + leeway, static_cast<qint64>(ratio * static_cast<double>(base)));
    // If a count has both an absolute and a ratio limit, report the tighter one.
    if (allowed.contains(name) && allowed[name] - costs[name] < limit - comparedCost(costs, name))
      continue;
    allowed[name] = limit;
    costs[name] = comparedCost(costs, name);
  }
}

QList<Finding> overLimits(const KernelFile& file, const Case& given, const Attempt& attempt) {
  Costs costs = attempt.costs;
  Costs allowed;
  applyLimits(file, given, costs, allowed);

  QList<Finding> findings;
  for (const auto& [name, limit] : allowed.asKeyValueRange()) {
    if (costs[name] <= limit) continue;
    const QMap<int, Counters>& byLine = attempt.check.log.byLine;
    const auto countOf = std::bind_front(limitedCount, name);
    const auto costliest = std::ranges::max_element(byLine, {}, countOf);
    findings << Finding{
        .cause = Cause::OverLimit,
        .details = {{key::what, name}, {key::value, costs[name]}, {key::limit, limit}},
        .hostLine = costliest != byLine.end() && 2 * countOf(attempt.check.log.total) > costs[name]
                        ? costliest.key()
                        : 0};
  }
  return findings;
}

}  // namespace gpulab
