// Runs a Runner on a worker thread, so that the window stays responsive. Results come back as
// signals or futures.
#pragma once

#include <QFutureWatcher>
#include <QObject>
#include <QPromise>
#include <QThread>
#include <map>

#include "gpu/run/runner.h"

namespace gpulab {

// Call its methods only from the thread that created it. Its signals are emitted on that thread.
class RunnerThread : public QObject {
  Q_OBJECT

 public:
  explicit RunnerThread(const Hardware& hardware);
  ~RunnerThread() override;

  void findDevices();
  // Ends with finished() or refused(). Start no other run until then.
  void run(const Request& request);
  void stop() { runStop_.request_stop(); }
  // Stops the run and suppresses its remaining signals. Use it when the device may hang, in which
  // case finished() would never come.
  void abandon();
  bool mayHang() const { return runsAbandoned_ > 0; }

  // A newer request for the same matrix replaces an older one that is still waiting.
  void fetchTile(const TileRequest& request);
  void dropTileRequests();
  bool fetchingTiles() const { return fetching_; }

  // Simulates on the worker, after what is queued there.
  template <typename SimulatorRequest>
  auto submit(const SimulatorRequest& request, const Stop& stop) {
    return submitWork(
        [request, stop] {
          return std::make_shared<const decltype(Runner::run(request))>(Runner::run(request, stop));
        },
        stop);
  }
  // The same for any work that needs no device.
  template <typename Work>
  auto submitWork(const Work& work, const Stop& stop) -> QFuture<decltype(work())> {
    return enqueue(mayHang() ? spare_ : worker_, stop, work);
  }
  // Builds and runs a whole program, on `gpu` or else on the simulator. `stop` discards the result,
  // whereas `interrupt` ends the program early and keeps the result.
  QFuture<std::shared_ptr<const Check>> submitProgram(const CheckRequest& request,
                                                      const std::optional<DeviceInfo>& gpu,
                                                      const programs::ProgramListener& listener,
                                                      const Stop& stop, const Stop& interrupt);
  // Calls work(Runner&) on the worker, and so waits even for an abandoned run.
  template <typename Work>
  auto submitWithRunner(const Work& work, const Stop& stop) {
    return enqueue(worker_, stop, [this, work] { return work(*runner_); });
  }

 Q_SIGNALS:
  void devicesFound(const gpulab::DeviceList& devices);
  void progressed(const gpulab::Progress& progress);
  void reported(const gpulab::Report& report);
  void finished(const gpulab::Report& report);
  void refused(const gpulab::Problem& problem);
  void tileFetched(const gpulab::Tile& tile);
  void tileRefused(const gpulab::Problem& problem);

 private:
  template <typename Work>
  static auto enqueue(QObject& worker, const Stop& stop, const Work& work)
      -> QFuture<decltype(work())> {
    const auto promise = std::make_shared<QPromise<decltype(work())>>();
    promise->start();
    const auto fulfil = [promise, stop, work] {
      try {
        throwIfStopped(stop);
        promise->addResult(work());
      } catch (...) {
        promise->setException(std::current_exception());
      }
      promise->finish();
    };
    QMetaObject::invokeMethod(&worker, fulfil, Qt::QueuedConnection);
    return promise->future();
  }
  void fetchNextTile();

  const Hardware& hardware_;
  QThread thread_;
  QObject worker_;  // Lives on thread_, as the context of what is posted there.
  // Takes the submitted jobs while an abandoned run may hang on the worker.
  QThread spareThread_;
  QObject spare_;
  int runsOut_ = 0, runsAbandoned_ = 0;
  std::unique_ptr<Runner> runner_;
  std::stop_source runStop_, tileStop_;
  std::map<QString, TileRequest> waitingTiles_;
  bool fetching_ = false;
  int runNumber_ = 0;
};

// Calls `use` with the future's value, or `fail` with its Problem, on the owner's thread. Neither
// is called after a stop, or once the owner is gone, which QFuture::then() does not ensure in
// Qt 6.4.
template <typename Value, typename Use, typename Fail>
void whenFinished(const QFuture<Value>& future, QObject* owner, const Stop& stop, const Use& use,
                  Fail fail) {
  auto* watcher = new QFutureWatcher<Value>(owner);
  QObject::connect(watcher, &QFutureWatcherBase::finished, owner, [=] {
    watcher->deleteLater();
    if (stop.stop_requested()) return;
    const std::optional<Problem> problem = problemIn([&] { watcher->future().waitForFinished(); });
    problem ? fail(*problem) : use(watcher->result());
  });
  watcher->setFuture(future);
}

// For a simulation, whose result holds its own Problem.
template <typename Value, typename Use>
void whenFinished(const QFuture<std::shared_ptr<const Value>>& future, QObject* owner,
                  const Stop& stop, const Use& use) {
  whenFinished(future, owner, stop, use, [use](const Problem& problem) {
    use(std::make_shared<const Value>(Value{.problem = problem}));
  });
}

}  // namespace gpulab
