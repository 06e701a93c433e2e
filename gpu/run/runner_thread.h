#pragma once

#include <QObject>
#include <QThread>
#include <map>

#include "gpu/run/runner.h"

namespace gpulab {

// A Runner on a worker thread. Call it, and hear from it, on the thread that made it.
class RunnerThread : public QObject {
  Q_OBJECT

 public:
  explicit RunnerThread(const Hardware& hardware);
  ~RunnerThread() override;

  void findDevices();
  // Ends with finished() or refused(). Start no other run until then.
  void run(const Request& request);
  void stop() { runStop_.request_stop(); }
  // Stops, and tells nothing more of that run: a device that hangs would never end it.
  void abandon();

  // A newer request for the same matrix replaces an older one that is still waiting.
  void fetchTile(const TileRequest& request);
  void dropTileRequests();
  bool fetchingTiles() const { return fetching_; }

  // Runs on the worker, after what is queued there. What it returns is then called here, unless the
  // job has been stopped.
  using Job = std::function<std::function<void()>(const Stop&)>;
  void submit(const Stop& stop, const Job& job);
  // Only from within a Job.
  Runner& onWorker() { return *runner_; }

 Q_SIGNALS:
  void devicesFound(const gpulab::DeviceList& devices);
  void progressed(const gpulab::Progress& progress);
  void reported(const gpulab::Report& report);
  void finished(const gpulab::Report& report);
  void refused(const gpulab::Problem& problem);
  void tileFetched(const gpulab::Tile& tile);
  void tileRefused(const gpulab::Problem& problem);

 private:
  void fetchNextTile();

  QThread thread_;
  QObject worker_;  // Lives on thread_, as the context of what is posted there.
  std::unique_ptr<Runner> runner_;
  std::stop_source runStop_, tileStop_;
  std::map<QString, TileRequest> waitingTiles_;
  bool fetching_ = false;
  int runNumber_ = 0;
};

}  // namespace gpulab
