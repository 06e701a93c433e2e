#pragma once

#include <QDeadlineTimer>
#include <QString>

#include "gpu/programs/reporter.h"

namespace gpulab {

// Says on standard error how long a launch still needs. It writes whole lines, and few of them,
// because a program's own output may come between them.
class Forecast {
 public:
  void tell(const QString& what, double share, double secondsLeft);

 private:
  QDeadlineTimer quiet_;
};

programs::LaunchListener forecastLaunches();

}  // namespace gpulab
