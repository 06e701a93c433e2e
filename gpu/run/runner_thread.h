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
  bool mayHang() const { return runsAbandoned_ > 0; }

  // A newer request for the same matrix replaces an older one that is still waiting.
  void fetchTile(const TileRequest& request);
  void dropTileRequests();
  bool fetchingTiles() const { return fetching_; }

  // Runs on the worker, after what is queued there. What it returns is then called here, unless the
  // job has been stopped.
  using Job = std::function<std::function<void()>(const Stop&)>;
  void submit(const Stop& stop, const Job& job);
  // The same for a job that needs the Runner, and so waits even for an abandoned run.
  using RunnerJob = std::function<std::function<void()>(Runner&, const Stop&)>;
  void submitWithRunner(const Stop& stop, const RunnerJob& job);

 Q_SIGNALS:
  void devicesFound(const gpulab::DeviceList& devices);
  void progressed(const gpulab::Progress& progress);
  void reported(const gpulab::Report& report);
  void finished(const gpulab::Report& report);
  void refused(const gpulab::Problem& problem);
  void tileFetched(const gpulab::Tile& tile);
  void tileRefused(const gpulab::Problem& problem);

 private:
  void submitTo(QObject& worker, const Stop& stop, const Job& job);
  void fetchNextTile();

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

}  // namespace gpulab
