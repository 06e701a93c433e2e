// Prints a long launch's progress and remaining time on standard error.
#pragma once

#include <QDeadlineTimer>
#include <QString>

#include "gpu/programs/reporter.h"

namespace gpulab {

// Writes whole lines, and few of them, instead of redrawing one, because the user's program may
// print between them.
class Forecast {
 public:
  void tell(const QString& what, double share, double secondsLeft);

 private:
  QDeadlineTimer quiet_;
};

programs::LaunchListener forecastLaunches();

}  // namespace gpulab
