#include "gpu/run/runner_thread.h"

#include "gpu/run/check_program.h"
#include "gpu/run/program_on_gpu.h"

namespace gpulab {
namespace {

template <typename Work>
void post(QObject* context, Work work) {
  QMetaObject::invokeMethod(context, std::move(work), Qt::QueuedConnection);
}

}  // namespace

RunnerThread::RunnerThread(const Hardware& hardware)
    : hardware_(hardware), runner_(std::make_unique<Runner>(hardware)) {
  thread_.setObjectName("runner");
  worker_.moveToThread(&thread_);
  spare_.moveToThread(&spareThread_);
  // A device is closed by the thread that opened it.
  connect(&thread_, &QThread::finished, &worker_, [this] { runner_.reset(); });
  // At normal priority: a lower one would let other programs slow the CPU variants down further.
  thread_.start();
}

RunnerThread::~RunnerThread() {
  stop();
  dropTileRequests();
  for (QThread* each : {&spareThread_, &thread_}) {
    each->quit();
    each->wait();
  }
}

void RunnerThread::findDevices() {
  post(&worker_,
       [this] { post(this, [this, found = runner_->devices()] { Q_EMIT devicesFound(found); }); });
}

void RunnerThread::run(const Request& request) {
  dropTileRequests();
  runStop_ = {};
  ++runsOut_;
  post(&worker_, [this, request, token = runStop_.get_token(), number = runNumber_] {
    const auto tell = [&](auto signal, const auto& value) {
      post(this, [this, number, signal, value] {
        if (number == runNumber_) Q_EMIT(this->*signal)(value);
      });
    };
    const Listener listener{
        [&](const Progress& progress) { tell(&RunnerThread::progressed, progress); },
        [&](const Report& report) { tell(&RunnerThread::reported, report); }};
    if (const auto problem = problemIn(
            [&] { tell(&RunnerThread::finished, runner_->run(request, token, listener)); }))
      tell(&RunnerThread::refused, *problem);
    post(this, [this] {
      --runsOut_;
      runsAbandoned_ = std::max(0, runsAbandoned_ - 1);
    });
  });
}

QFuture<std::shared_ptr<const Check>> RunnerThread::submitProgram(
    const CheckRequest& request, const std::optional<DeviceInfo>& gpu,
    const programs::ProgramListener& listener, const Stop& stop, const Stop& interrupt) {
  const ProgramRunner run =
      gpu ? ProgramRunner(std::bind_front(runProgramOn, std::cref(hardware_), *gpu))
          : programs::runProgram;
  return submitWork(
      [=] {
        return std::make_shared<const Check>(checkProgram(request, interrupt, listener, run));
      },
      stop);
}

void RunnerThread::abandon() {
  stop();
  ++runNumber_;
  runsAbandoned_ = runsOut_;
  spareThread_.start();
}

void RunnerThread::fetchTile(const TileRequest& request) {
  waitingTiles_.insert_or_assign(request.matrix, request);
  if (!fetching_) fetchNextTile();
}

void RunnerThread::dropTileRequests() {
  waitingTiles_.clear();
  std::exchange(tileStop_, {}).request_stop();
}

void RunnerThread::fetchNextTile() {
  fetching_ = !waitingTiles_.empty();
  if (!fetching_) return;
  const TileRequest request = waitingTiles_.extract(waitingTiles_.begin()).mapped();
  post(&worker_, [this, request, token = tileStop_.get_token()] {
    std::optional<Tile> tile;
    Problem problem;
    try {
      problem = problemIn([&] { tile = runner_->tile(request, token); }).value_or(Problem());
    } catch (const Stopped&) {
      problem = {Code::Stopped};
    }
    post(this, [this, tile, problem, token] {
      if (!token.stop_requested()) Q_EMIT tile ? tileFetched(*tile) : tileRefused(problem);
      fetchNextTile();
    });
  });
}

}  // namespace gpulab
