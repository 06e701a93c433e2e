// A simulated GPU: its memory, its analyses, and the launches that run on it one after another.
// Start here to follow a launch through the simulator.
#pragma once

#include <QThread>

#include "gpu/simulator/analyses/barriers.h"
#include "gpu/simulator/analyses/bounds.h"
#include "gpu/simulator/analyses/divergence.h"
#include "gpu/simulator/analyses/races.h"
#include "gpu/simulator/analyses/traffic.h"
#include "gpu/simulator/analyses/undefined_values.h"
#include "gpu/simulator/block_sampler.h"
#include "gpu/simulator/image.h"
#include "gpu/simulator/interpreter/machine.h"

namespace gpulab::sim {

// The result of one launch in a user's program.
struct LaunchOutcome {
  QList<Finding> findings{};  // Only findings that no earlier launch had, causes first.
  bool halted = false;
  std::optional<Counters> counters{};  // Empty if the optimised build did not run to its end.
  std::string printed{}, assertion{};
  std::optional<Sample> sample{};  // Set if only some blocks were checked and counted.
};

class Context {
 public:
  using Observers = std::vector<Observer*>;

  Context(Stop stop, CheckLevel level, int cores = QThread::idealThreadCount())
      : machine_(std::move(stop)), level_(level), cores_(cores) {}

  GlobalMemory& memory() { return memory_; }
  SourceFiles& files() { return files_; }
  Machine& machine() { return machine_; }
  Findings& findings() { return findings_; }
  const Tally& tally() const { return tally_; }

  const Coverage& coverage() const { return coverage_; }
  int launches() const { return launches_; }

  // Adds an observer beside the built-in checkers. From unchecked blocks it receives only bad
  // accesses and a summary of the arrays used.
  void addObserver(Observer& observer) {
    checkers_.push_back(&observer);
    boundsCheckers_.push_back(&observer);
  }

  // Adds an observer beside the built-in counters, which sees the same build and blocks as they do.
  void addCounter(Observer& observer) { counters_.push_back(&observer); }

  // Runs one build under every analysis. Throws Halt.
  void run(LoadedKernel& kernel, const ActiveLaunch& launch);

  // Runs the -G build to find faults, rolls its writes back, and runs the optimised build for the
  // values and counts that a GPU would have. Throws Halt only if the launch is refused.
  LaunchOutcome runBothBuilds(Image& image, const std::string& name, const ActiveLaunch& launch);

  // Runs some blocks of an earlier launch again, for these observers alone, and without the kernels
  // that they launch. Throws Halt, and whatever the observers throw.
  void replay(LoadedKernel& kernel, const ActiveLaunch& launch, Instrumentation instrumentation,
              const Observers& observers, BlockSampler& blocks);

 private:
  void begin(const LoadedKernel& kernel, const ActiveLaunch& launch);
  template <typename Run>
  void execute(LoadedKernel& kernel, Instrumentation instrumentation, const Observers& observers,
               Journal* journal, const Run& run);
  void runChildren(int depth);
  std::optional<Sample> check(LoadedKernel& kernel, const Observers& observers, Journal* journal);
  void runUnchecked(LoadedKernel& kernel, const Sample& sample, Journal& takenBack);
  bool count(Image& image, const std::string& name, LaunchOutcome& outcome, Journal& journal);

  GlobalMemory memory_;
  SourceFiles files_;
  Machine machine_;
  CheckLevel level_;
  int cores_;
  int launches_ = 0;
  Coverage coverage_;
  // The steps that have gone into checking each kernel, by its numbers of blocks and threads.
  std::map<std::tuple<const LoadedKernel*, qint64, qint64>, qint64> spent_;

  Findings findings_;
  Tally tally_;
  Bounds bounds_{findings_};
  Barriers barriers_{findings_};
  Races races_{findings_};
  UndefinedValues undefinedValues_{findings_};
  Traffic traffic_{tally_};
  Divergence divergence_{tally_};
  Observers checkers_{&bounds_, &barriers_, &races_, &undefinedValues_};
  Observers boundsCheckers_{&bounds_};
  Observers counters_{&traffic_, &divergence_};
};

}  // namespace gpulab::sim
