#include "gpu/results/timing.h"

#include <algorithm>
#include <cmath>

#include "gpu/clock.h"

namespace gpulab {

Timing summarize(std::vector<double> milliseconds) {
  std::ranges::sort(milliseconds);
  const auto quantile = [&](double share) {
    const double place = share * static_cast<double>(milliseconds.size() - 1);
    return std::lerp(milliseconds[std::floor(place)], milliseconds[std::ceil(place)],
                     place - std::floor(place));
  };
  return {quantile(0.5), quantile(0.25), quantile(0.75), static_cast<int>(milliseconds.size())};
}

bool TimingBudget::wantsMore(int runs, double spentSeconds) const {
  if (runs >= mostRuns || spentSeconds / runs >= slowSeconds) return false;
  return runs < fewestRuns || spentSeconds < seconds;
}

void repeatWithin(const TimingBudget& budget, const Stop& stop, const std::function<void()>& run) {
  const double start = steadySeconds();
  int runs = 0;
  do {
    throwIfStopped(stop);
    run();
  } while (budget.wantsMore(++runs, steadySeconds() - start));
}

}  // namespace gpulab
