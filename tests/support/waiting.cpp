#include "tests/support/waiting.h"

#include <QAbstractEventDispatcher>
#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThread>
#include <ctime>

namespace gpulab::test {

bool eventually(const std::function<bool()>& done) {
  const QDeadlineTimer deadline(std::chrono::minutes(2));
  while (!done()) {
    if (deadline.hasExpired()) return false;
    QThread::msleep(10);
  }
  return true;
}

double cpuSecondsOf(qint64 pid) {
  clockid_t clock = 0;
  timespec used{};
  if (clock_getcpuclockid(static_cast<pid_t>(pid), &clock) == 0) clock_gettime(clock, &used);
  return static_cast<double>(used.tv_sec) + 1e-9 * static_cast<double>(used.tv_nsec);
}

bool computesFor(qint64 pid, double seconds) {
  const double goal = cpuSecondsOf(pid) + seconds;
  return eventually([&] { return cpuSecondsOf(pid) >= goal; });
}

void drainEvents() {
  // An animation never runs out of events, so the rounds are limited.
  constexpr int mostRounds = 50;
  for (int round = 0; round < mostRounds; ++round) {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    if (!QAbstractEventDispatcher::instance()->processEvents(QEventLoop::AllEvents)) break;
  }
}

}  // namespace gpulab::test
