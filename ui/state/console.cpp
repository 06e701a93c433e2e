#include "ui/state/console.h"

#include <QDeadlineTimer>
#include <atomic>
#include <mutex>

namespace gpulab {

struct Console::Arrivals {
  std::mutex mutex;
  QByteArray output;
  double secondsLeft = 0;
  // secondsLeft is stale after this; each progress report renews it.
  QDeadlineTimer forecastLapses;
  std::atomic<bool> started = false;
};

Console::Console() {
  collecting_.setInterval(100);
  connect(&collecting_, &QTimer::timeout, this, &Console::collect);
}

programs::ProgramListener Console::listen() {
  clear();
  arrivals_ = std::make_shared<Arrivals>();
  collecting_.start();
  return {.printed =
              [arrivals = arrivals_](const QByteArray& bytes, bool /*isError*/) {
                const std::scoped_lock lock(arrivals->mutex);
                arrivals->output += bytes;
              },
          .started = [arrivals = arrivals_] { arrivals->started = true; },
          .progressed =
              [arrivals = arrivals_](const QString& /*kernel*/, const sim::LaunchProgress& launch) {
                const std::scoped_lock lock(arrivals->mutex);
                arrivals->secondsLeft = launch.secondsLeft;
                arrivals->forecastLapses.setRemainingTime(std::chrono::seconds(1));
              }};
}

void Console::collect() {
  std::unique_lock lock(arrivals_->mutex);
  const QByteArray more = std::exchange(arrivals_->output, {});
  const std::optional<double> forecast =
      arrivals_->forecastLapses.hasExpired() ? std::nullopt : std::optional(arrivals_->secondsLeft);
  lock.unlock();
  const bool isNewForecast = std::exchange(secondsLeft_, forecast) != forecast;
  output_ += more;
  if (std::exchange(running_, arrivals_->started) != arrivals_->started || !more.isEmpty() ||
      isNewForecast)
    Q_EMIT changed();
}

void Console::finish() {
  if (!collecting_.isActive()) return;
  collect();
  collecting_.stop();
  running_ = false;
  secondsLeft_.reset();
}

void Console::clear() {
  collecting_.stop();
  running_ = false;
  secondsLeft_.reset();
  output_.clear();
  Q_EMIT changed();
}

}  // namespace gpulab
