#include "gpu/simulator/context.h"

#include <QScopeGuard>
#include <utility>

#include "gpu/simulator/interpreter/actions.h"
#include "gpu/simulator/launch_rules.h"

namespace gpulab::sim {

void Context::free(Array& array, const SourceLine& where) {
  for (Observer* observer : checkers_) observer->freed(array);
  memory_.free(array, where);
}

void Context::begin(const LoadedKernel& kernel, const ActiveLaunch& launch) {
  checkLaunch(kernel, launch);
  machine_.launch = launch;
  machine_.launch.index = launches_++;
  machine_.launch.files = &files_;
}

void Context::execute(LoadedKernel& kernel, std::vector<Observer*> observers, Journal* journal) {
  kernel.prepare(machine_.launch.arguments, machine_.launch.sharedBytes);
  machine_.kernel = &kernel;
  machine_.observers = std::move(observers);
  machine_.journal = journal;
  const auto restore = qScopeGuard([&] {
    machine_.observers = checkers_;
    machine_.journal = nullptr;
  });
  runGrid(machine_);
}

void Context::run(LoadedKernel& kernel, const ActiveLaunch& launch) {
  begin(kernel, launch);
  std::vector<Observer*> all = checkers_;
  all.insert(all.end(), {&traffic_, &divergence_});
  execute(kernel, all, nullptr);
}

LaunchOutcome Context::runBothBuilds(Image& image, const std::string& name,
                                     const ActiveLaunch& launch, qint64 mostSteps) {
  LoadedKernel& debug = image.kernel(name, Build::Debug);
  begin(debug, launch);
  // The race analysis numbers steps in 32 bits, and a program may run for any length of time.
  if (machine_.steps > limits::steps / 2) {
    machine_.steps = 0;
    races_.forget();
  }

  LaunchOutcome outcome;
  Journal journal;
  const qint64 start = machine_.steps;
  machine_.allowSteps(mostSteps);
  try {
    execute(debug, checkers_, &journal);
  } catch (const Halt& halt) {
    findings_.add(halt.finding);
    outcome.halted = true;
  }
  outcome.findings = findings_.take();
  outcome.printed = std::exchange(machine_.printed, {});
  outcome.assertion = std::exchange(machine_.assertion, {});
  if (outcome.halted) return outcome;

  // Optimised code takes fewer steps, unless a fault has sent it into a loop that does not end.
  constexpr qint64 factor = 4, slack = 100'000;
  const qint64 end = machine_.steps;
  machine_.allowSteps(factor * (end - start) + slack);
  journal.exchange();
  runOptimised(image, name, outcome) ? journal.imposeTaint() : journal.exchange();
  machine_.steps = end;
  return outcome;
}

// Returns false, with memory as it was, if the code cannot be run to its end.
bool Context::runOptimised(Image& image, const std::string& name, LaunchOutcome& outcome) {
  Findings found;
  Bounds bounds(found);
  Journal journal;
  bool completed = true;
  try {
    execute(image.kernel(name, Build::Optimised), {&bounds, &traffic_, &divergence_}, &journal);
  } catch (const Halt&) {
    journal.exchange();
    completed = false;
  }
  const Counters counters = tally_.takeTotal();
  std::string printed = std::exchange(machine_.printed, {});
  machine_.assertion.clear();
  if (!completed) return false;
  outcome.counters = counters;
  outcome.printed = std::move(printed);
  // Only the optimiser joins a struct's fields into one wide access, which can be misaligned.
  if (outcome.findings.isEmpty() || outcome.findings.first().kind() > FindingKind::Misaligned) {
    for (const Finding& finding : found.take()) {
      if (finding.cause == Cause::Misaligned) outcome.findings.prepend(finding);
    }
  }
  return true;
}

}  // namespace gpulab::sim
