#include "gpu/simulator/interpreter/run_grid.h"

#include <QScopeGuard>
#include <future>
#include <list>

#include "gpu/simulator/interpreter/block.h"

namespace gpulab::sim {
namespace {

class Scheduler {
 public:
  Scheduler(Machine& machine, BlockSampler& sampler)
      : machine_(machine), sampler_(sampler), worker_(machine), start_(machine.steps) {}

  void run() {
    const auto reportArrayUses = qScopeGuard([&] { worker_.reportArrayUses(); });
    for (;;) {
      if (!startAnother()) {
        if (resident_.empty()) return;
        resident_.splice(resident_.end(), resident_, resident_.begin());
        if (machine_.observes()) machine_.tell(&Observer::blockResumed, resident_.back().index);
      }
      runLatest();
    }
  }

 private:
  // A GPU starts no more blocks than it has room for, however long they wait.
  bool startAnother() {
    const qint64 perUnit = std::min<qint64>(
        limits::blocksPerUnit, limits::threadsPerUnit / machine_.launch.block.volume());
    if (std::ssize(resident_) == limits::units * perUnit) return false;
    const std::optional<qint64> next = sampler_.next(machine_.steps - start_);
    if (!next) return false;
    if (machine_.steps > machine_.mostSteps)
      throw Halt{
          {Cause::TooManyBlocks,
           {{key::blocks, machine_.launch.grid.volume()}, {key::limit, machine_.mostSteps}}}};
    if (spare_.empty()) spare_.emplace_back(machine_, worker_);
    resident_.splice(resident_.end(), spare_, spare_.begin());
    Block& block = resident_.back();
    block.step = machine_.steps;
    block.start(*next);
    machine_.steps = block.step;
    return true;
  }

  void runLatest() {
    Block& block = resident_.back();
    block.step = machine_.steps;
    block.lastStep = lastEnding_ + machine_.endlessLoopSteps;
    const auto carryOn = qScopeGuard([&] { machine_.steps = block.step; });
    const Block::Outcome outcome =
        block.run([&] { return sampler_.hasRunOut(block.step - start_); });
    if (outcome == Block::Outcome::Waits) return;
    lastEnding_ = block.step;
    if (outcome == Block::Outcome::Ended) {
      sampler_.finished(block.index);
      machine_.progress.add(1);
      retireLatest();
      return;
    }
    while (!resident_.empty()) {
      sampler_.abandoned(resident_.back().index);
      retireLatest();
    }
  }

  void retireLatest() {
    if (machine_.observes()) machine_.tell(&Observer::blockEnded, resident_.back().index);
    spare_.splice(spare_.begin(), resident_, std::prev(resident_.end()));
  }

  Machine& machine_;
  BlockSampler& sampler_;
  Worker worker_;
  std::list<Block> resident_, spare_;
  qint64 start_, lastEnding_ = start_;
};

class ParallelRun {
 public:
  explicit ParallelRun(Machine& machine)
      : machine_(machine),
        blocks_(machine.launch.grid.volume()),
        blocksInRun_(std::clamp<qint64>(blocks_ / 512, 1, 64)) {}

  void run(int cores) {
    std::list<Worker> workers;
    for (int core = 0; core < cores; ++core) workers.emplace_back(machine_, &order_);
    std::vector<std::future<void>> helpers;
    for (auto worker = std::next(workers.begin()); worker != workers.end(); ++worker)
      helpers.push_back(std::async(std::launch::async, [this, worker] { work(*worker); }));
    work(workers.front());
    for (const std::future<void>& helper : helpers) {
      while (helper.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready)
        machine_.progress.tick();
    }
    for (Worker& worker : workers) worker.reportArrayUses();
    if (failure_) std::rethrow_exception(failure_);
    machine_.steps += steps_;
  }

 private:
  void work(Worker& worker) {
    try {
      runShare(worker);
    } catch (...) {
      // Keep only the first exception. It is the real failure, since other workers abort only after
      // fail() below.
      std::call_once(failed_, [&] { failure_ = std::current_exception(); });
      order_.fail();
    }
  }

  void runShare(Worker& worker) {
    Block block(machine_, worker);
    for (qint64 run = nextRun_++; run * blocksInRun_ < blocks_; run = nextRun_++) {
      worker.beginRun(run);
      const qint64 first = run * blocksInRun_;
      const qint64 end = std::min(blocks_, first + blocksInRun_);
      try {
        for (qint64 index = first; index < end; ++index) runOne(block, index);
      } catch (const Halt&) {
        worker.takeTurn();
        throw;
      }
      worker.endRun();
    }
  }

  // Each block counts from the launch's first step, so that no count depends on the cores.
  void runOne(Block& block, qint64 index) {
    block.step = machine_.steps;
    block.lastStep = machine_.steps + machine_.endlessLoopSteps;
    block.start(index);
    while (block.run([] { return false; }) != Block::Outcome::Ended) continue;
    steps_ += block.step - machine_.steps;
    machine_.progress.add(1);
  }

  Machine& machine_;
  qint64 blocks_, blocksInRun_;
  BlockOrder order_;
  std::atomic<qint64> nextRun_ = 0, steps_ = 0;
  std::once_flag failed_;
  std::exception_ptr failure_;
};

void announceStart(Machine& machine) {
  machine.tell(&Observer::launchStarted, Moment{&machine.launch, 0, 0, 0, ++machine.steps});
}

}  // namespace

void runBlocks(Machine& machine, BlockSampler& sampler) {
  announceStart(machine);
  machine.progress.start(sampler.promised(), 1);
  Scheduler(machine, sampler).run();
  machine.tell(&Observer::launchEnded);
}

void runAllBlocks(Machine& machine, int cores) {
  if (machine.kernel->blocksCommunicate()) {
    BlockSampler all(machine.launch.grid);
    return runBlocks(machine, all);
  }
  cores = static_cast<int>(std::min<qint64>(cores, machine.launch.grid.volume()));
  announceStart(machine);
  machine.progress.start(machine.launch.grid.volume(), cores);
  ParallelRun(machine).run(cores);
  machine.tell(&Observer::launchEnded);
}

}  // namespace gpulab::sim
