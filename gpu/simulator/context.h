#pragma once

#include "gpu/simulator/analyses/barriers.h"
#include "gpu/simulator/analyses/bounds.h"
#include "gpu/simulator/analyses/divergence.h"
#include "gpu/simulator/analyses/races.h"
#include "gpu/simulator/analyses/traffic.h"
#include "gpu/simulator/analyses/undefined_values.h"
#include "gpu/simulator/image.h"
#include "gpu/simulator/interpreter/machine.h"

namespace gpulab::sim {

// What one launch of a program came to.
struct LaunchOutcome {
  QList<Finding> findings{};  // Those that no earlier launch had, causes first.
  bool halted = false;
  std::optional<Counters> counters{};  // Unless the optimised code did not run to its end.
  std::string printed{}, assertion{};
};

// A simulated GPU: its memory, and the launches that run on it one after another.
class Context {
 public:
  explicit Context(Stop stop) : machine_(std::move(stop)) {}

  GlobalMemory& memory() { return memory_; }
  SourceFiles& files() { return files_; }
  Machine& machine() { return machine_; }
  Findings& findings() { return findings_; }
  const Tally& tally() const { return tally_; }

  // One more analysis, beside those that look for faults.
  void addObserver(Observer& observer) { checkers_.push_back(&observer); }
  void free(Array& array, const SourceLine& where);

  // Runs one build under every analysis. Throws Halt.
  void run(LoadedKernel& kernel, const ActiveLaunch& launch);

  // Runs the -G build for its faults, takes that back, and runs the optimised build for the values
  // and counts that a GPU would have. Throws Halt only if the launch is refused.
  LaunchOutcome runBothBuilds(Image& image, const std::string& name, const ActiveLaunch& launch,
                              qint64 mostSteps);

 private:
  void execute(LoadedKernel& kernel, std::vector<Observer*> observers, Journal* journal);
  void begin(const LoadedKernel& kernel, const ActiveLaunch& launch);
  bool runOptimised(Image& image, const std::string& name, LaunchOutcome& outcome);

  GlobalMemory memory_;
  SourceFiles files_;
  Machine machine_;
  int launches_ = 0;

  Findings findings_;
  Tally tally_;
  Bounds bounds_{findings_};
  Barriers barriers_{findings_};
  Races races_{findings_};
  UndefinedValues undefinedValues_{findings_};
  Traffic traffic_{tally_};
  Divergence divergence_{tally_};
  std::vector<Observer*> checkers_{&bounds_, &barriers_, &races_, &undefinedValues_};
};

}  // namespace gpulab::sim
