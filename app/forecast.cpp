#include "app/forecast.h"

#include "app/terminal.h"
#include "ui/text/coverage.h"
#include "ui/text/numbers.h"

namespace gpulab {

void Forecast::tell(const QString& what, double share, double secondsLeft) {
  constexpr double worthTelling = 5, manyMinutes = 300;
  if (secondsLeft < worthTelling || !quiet_.hasExpired()) return;
  say(QString("%1: %2 · %3").arg(what, text::percent(share), text::timeLeft(secondsLeft)));
  quiet_.setRemainingTime(std::chrono::seconds(secondsLeft < manyMinutes ? 10 : 60));
}

programs::LaunchListener forecastLaunches() {
  return [forecast = std::make_shared<Forecast>()](const QString& kernel,
                                                   const sim::LaunchProgress& launch) {
    forecast->tell(kernel, launch.share(), launch.secondsLeft);
  };
}

}  // namespace gpulab
