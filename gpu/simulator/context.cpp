#include "gpu/simulator/context.h"

#include <QScopeGuard>
#include <utility>

#include "gpu/simulator/interpreter/run_grid.h"
#include "gpu/simulator/launch_rules.h"

namespace gpulab::sim {
namespace {

// A launch gets some tenths of a second of checking. Once its repeats have used that up, each
// further repeat gets far less.
CheckBudget budgetAfter(qint64 spentOnRepeats) {
  constexpr qint64 whole = 8'000'000;
  if (spentOnRepeats < whole) return {.whole = whole, .sample = 2'000'000};
  return {.whole = 20'000, .sample = 30'000};
}

constexpr std::size_t mostHistoryBytes = 128 << 20;

}  // namespace

void Context::begin(const LoadedKernel& kernel, const ActiveLaunch& launch) {
  checkLaunch(kernel, launch);
  machine_.heap.sweep();
  machine_.launch = launch;
  machine_.launch.index = launches_++;
  machine_.launch.files = &files_;
  machine_.launch.isLibraryKernel = kernel.isLibraryKernel();
}

template <typename Run>
void Context::execute(LoadedKernel& kernel, Instrumentation instrumentation,
                      const Observers& observers, Journal* journal, const Run& run) {
  kernel.prepare(machine_.launch.arguments, machine_.launch.sharedBytes);
  machine_.kernel = &kernel;
  machine_.instrumentation = instrumentation;
  machine_.observers = observers;
  machine_.journal = journal;
  const auto restore = qScopeGuard([&] {
    machine_.instrumentation = Instrumentation::Full;
    machine_.observers = checkers_;
    machine_.journal = nullptr;
    races_.forget();
  });
  machine_.heap.recount();
  machine_.prepared.clear();
  machine_.children.clear();
  run();
  if (machine_.children.empty()) return;
  const auto backToParent =
      qScopeGuard([this, parent = machine_.launch] { machine_.launch = parent; });
  runChildren(1);
}

// Runs the kernels launched by dynamic parallelism, tail launches last. Each runs as a separate
// launch, so races between two of them are not found.
void Context::runChildren(int depth) {
  std::vector<ChildLaunch> children = std::exchange(machine_.children, {});
  requireWithinLimit("nested launches", children.empty() ? 0 : depth, limits::launchDepth);
  for (const bool tails : {false, true}) {
    for (const ChildLaunch& child : children) {
      if (child.isTail != tails) continue;
      races_.forget();
      child.kernel->prepare(child.launch.arguments, child.launch.sharedBytes);
      machine_.kernel = child.kernel;
      machine_.launch = child.launch;
      BlockSampler all(child.launch.grid);
      runBlocks(machine_, all);
      runChildren(depth + 1);
    }
  }
}

// Runs as many blocks as the budget allows with every check. Returns which, or nullopt if all ran.
std::optional<Sample> Context::check(LoadedKernel& kernel, const Observers& observers,
                                     Journal* journal) {
  const ActiveLaunch& launch = machine_.launch;
  qint64& spent = spent_[{&kernel, launch.grid.volume(), launch.block.volume()}];
  CheckBudget budget = budgetAfter(spent);
  budget.isOutOfRoom = [&] { return races_.bytesKept() > mostHistoryBytes; };
  // A kernel's own grid says nothing of how much its children have to do.
  const bool checksAll = level_ == CheckLevel::All || kernel.launchesKernels();
  BlockSampler sampler = checksAll ? BlockSampler(launch.grid) : BlockSampler(launch.grid, budget);

  const qint64 start = machine_.steps;
  execute(kernel, Instrumentation::Full, observers, journal, [&] { runBlocks(machine_, sampler); });
  spent += machine_.steps - start;
  std::optional<Sample> sample = sampler.sample();
  if (sample) sample->launch = launch.index;
  sample ? coverage_.add(*sample) : coverage_.addWhole(launch.grid.volume());
  return sample;
}

// Runs the whole launch with bounds checks only, after the sample's writes have been rolled back.
void Context::runUnchecked(LoadedKernel& kernel, const Sample& sample, Journal& takenBack) {
  // This pass does not track undefined bits, so mark again the cells that the checked blocks left
  // undefined, unless an unfinished or communicating block might have overwritten them.
  const bool isFinal = sample.partly.isEmpty() && !kernel.blocksCommunicate();
  const std::vector<Journal::TaintedCell> spoiled =
      isFinal ? takenBack.taintedCells() : std::vector<Journal::TaintedCell>();
  takenBack = {};
  execute(kernel, Instrumentation::Bounds, boundsCheckers_, nullptr,
          [&] { runAllBlocks(machine_, cores_); });
  for (const Journal::TaintedCell& cell : spoiled) cell.spoil();
}

void Context::run(LoadedKernel& kernel, const ActiveLaunch& launch) {
  begin(kernel, launch);
  Observers all = checkers_;
  all.insert(all.end(), counters_.begin(), counters_.end());
  Journal journal;
  const std::size_t printedBefore = machine_.printed.size();
  const std::optional<Sample> sample =
      check(kernel, all, level_ == CheckLevel::All ? nullptr : &journal);
  if (!sample) return;
  journal.exchange();
  machine_.printed.resize(printedBefore);
  runUnchecked(kernel, *sample, journal);
}

LaunchOutcome Context::runBothBuilds(Image& image, const std::string& name,
                                     const ActiveLaunch& launch) {
  LoadedKernel& debug = image.kernel(name, Build::Debug);
  begin(debug, launch);
  LaunchOutcome outcome;
  try {
    Journal ofDebug;
    Journal ofOptimised;
    const qint64 start = machine_.steps;
    outcome.sample = check(debug, checkers_, &ofDebug);
    outcome.printed = std::exchange(machine_.printed, {});
    outcome.findings = findings_.take();
    ofDebug.exchange();

    // Optimised code takes fewer steps, unless a fault has sent it into a loop that does not end.
    constexpr qint64 factor = 4, slack = 100'000;
    const qint64 end = machine_.steps;
    const qint64 endlessLoopSteps =
        std::exchange(machine_.endlessLoopSteps, factor * (end - start) + slack);
    const bool counted = count(image, name, outcome, ofOptimised);
    machine_.endlessLoopSteps = endlessLoopSteps;
    machine_.steps = end;

    if (!counted || outcome.sample) ofOptimised.exchange();
    if (!outcome.sample) {
      counted ? ofDebug.restoreTaint() : ofDebug.exchange();
      return outcome;
    }
    ofOptimised = {};
    runUnchecked(counted ? image.kernel(name, Build::Optimised) : debug, *outcome.sample, ofDebug);
  } catch (const Halt& halt) {
    findings_.add(halt.finding);
    outcome.halted = true;
  }
  for (const Finding& finding : std::exchange(outcome.findings, {})) findings_.add(finding);
  outcome.findings = findings_.take();
  outcome.printed = std::exchange(machine_.printed, {});
  outcome.assertion = std::exchange(machine_.assertion, {});
  return outcome;
}

void Context::replay(LoadedKernel& kernel, const ActiveLaunch& launch,
                     Instrumentation instrumentation, const Observers& observers,
                     BlockSampler& blocks) {
  machine_.launch = launch;
  machine_.launch.files = &files_;
  machine_.isReplay = true;
  machine_.printed.clear();
  execute(kernel, instrumentation, observers, nullptr, [&] {
    runBlocks(machine_, blocks);
    machine_.children.clear();
  });
}

// Runs the optimised build of the blocks that were checked whole. Returns false if it cannot be
// run.
bool Context::count(Image& image, const std::string& name, LaunchOutcome& outcome,
                    Journal& journal) {
  Findings found;
  Bounds bounds(found);
  Observers observers{&bounds};
  observers.insert(observers.end(), counters_.begin(), counters_.end());
  const Dim3& grid = machine_.launch.grid;
  BlockSampler sampler =
      outcome.sample ? BlockSampler(grid, outcome.sample->whole) : BlockSampler(grid);
  std::optional<Cause> failure;
  try {
    execute(image.kernel(name, Build::Optimised), Instrumentation::Observed, observers, &journal,
            [&] { runBlocks(machine_, sampler); });
  } catch (const Halt& halt) {
    failure = halt.finding.cause;
  }
  const Counters counters = tally_.takeTotal();
  std::string printed = std::exchange(machine_.printed, {});
  machine_.assertion.clear();
  // A chosen block may wait for one that was not chosen, which is no fault of the build.
  if (failure) return outcome.sample && failure == Cause::StepLimit;
  if (sampler.promised() > 0) outcome.counters = counters;
  if (outcome.sample) return true;
  outcome.printed = std::move(printed);
  // Only the optimiser joins a struct's fields into one wide access, which can be misaligned.
  if (outcome.findings.isEmpty() || !explainsMisalignment(outcome.findings.first().kind())) {
    for (const Finding& finding : found.take()) {
      if (finding.cause == Cause::Misaligned) outcome.findings.prepend(finding);
    }
  }
  return true;
}

}  // namespace gpulab::sim
