#include "gpu/results/report.h"

#include <algorithm>

namespace gpulab {

const Result* Report::find(const QString& variant) const {
  const auto found = std::ranges::find(results, variant, &Result::variant);
  return found == results.end() ? nullptr : &*found;
}

Report Report::withPinnedCopies() const {
  Report shown = *this;
  for (Result& result : shown.results) {
    if (result.pinned) result.takeCopies(*result.pinned);
  }
  return shown;
}

void Report::put(const Result& result) {
  const auto placeOf = [ladder = experimentNamed(experiment).withUserKernel()](const Result& each) {
    return std::ranges::find(ladder, each.variant, &Variant::id);
  };
  results.removeIf([&](const Result& each) { return each.variant == result.variant; });
  const auto later = std::ranges::find_if(
      std::as_const(results), [&](const Result& each) { return placeOf(each) > placeOf(result); });
  results.insert(later, result);
}

}  // namespace gpulab
