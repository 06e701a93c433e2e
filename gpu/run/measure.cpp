#include "gpu/run/measure.h"

#include <algorithm>
#include <deque>

#include "gpu/clock.h"
#include "gpu/required.h"
#include "gpu/run/simulate.h"

namespace gpulab {
namespace {

Problem faultsOf(Code code, const Verdict& verdict) {
  return {code,
          {{key::cells, verdict.cells},
           {key::wrong, verdict.wrong},
           {key::unwritten, verdict.unwritten}}};
}

void timeOnCpu(Trial& trial, double firstMilliseconds, const TimingBudget& budget, const Stop& stop,
               Result& result) {
  std::vector<double> samples;
  if (firstMilliseconds >= 1000 * budget.slowSeconds) {
    samples = {firstMilliseconds};
  } else {
    // Reading the clock would outweigh a tiny job, so such a job is timed in batches.
    const int batch = firstMilliseconds < 0.02 ? 100 : 1;
    const auto runBatch = [&] {
      for (int i = 0; i < batch; ++i) trial.compute();
    };
    repeatWithin(budget, stop, [&] { samples.push_back(wallMilliseconds(runBatch) / batch); });
  }
  result.kernel = result.total = summarize(samples);
}

// The samples of round trips from one kind of host memory.
struct Trips {
  void add(double in, double kernel, double out) {
    if (in > 0) copyIn.push_back(in);
    copyOut.push_back(out);
    total.push_back(in + kernel + out);
  }
  RoundTrip summary() const {
    return {summarize(total), copyIn.empty() ? std::nullopt : std::optional(summarize(copyIn)),
            summarize(copyOut)};
  }

  std::vector<double> copyIn, copyOut, total;
};

void timeOnDevice(Trial& trial, Device& device, double firstMilliseconds,
                  const TimingBudget& budget, const Stop& stop, Result& result) {
  const auto compute = [&] { trial.compute(); };
  const bool pins = !device.pinnedMemory().empty();
  std::vector<double> kernel;
  Trips pageable;
  Trips pinned;
  const auto roundTrip = [&] {
    const double pinnedIn = pins ? trial.timePinnedUpload() : 0;
    const double in = trial.inputs().empty() ? 0 : device.time([&] { trial.upload(); });
    const double middle = device.time(compute);
    pageable.add(in, middle, device.time([&] { trial.download(); }));
    if (pins) pinned.add(pinnedIn, middle, trial.timePinnedDownload());
    return middle;
  };

  // A slow first run may only have been compiling the kernel. Time one more, and skip the repeats
  // only if that is slow too.
  if (firstMilliseconds >= 1000 * budget.slowSeconds) kernel = {roundTrip()};
  if (kernel.empty() || kernel.front() < 1000 * budget.slowSeconds) {
    kernel = {};
    pageable = pinned = {};
    // An idle GPU needs a moment of work to raise its clocks.
    const TimingBudget warmUp{
        .seconds = budget.seconds / 6, .fewestRuns = 1, .mostRuns = 10 * budget.mostRuns};
    repeatWithin(warmUp, stop, [&] { device.time(compute); });
    repeatWithin(budget, stop, [&] {
      device.evictCache();
      kernel.push_back(device.time(compute));
    });
    repeatWithin(budget, stop, roundTrip);
  }

  result.kernel = summarize(kernel);
  result.takeCopies(pageable.summary());
  if (pins) result.pinned = pinned.summary();
}

void noteAnswer(const Instance& instance, const Execution& execution, const Verdict& verdict,
                const Stop& stop, Result& result) {
  result.execution = execution;
  result.answer = verdict.answer;
  result.referenceAnswer = verdict.referenceAnswer;
  result.relativeError = verdict.relativeError;
  const Matrix output = instance.outputMatrix();
  result.output = sampleTile(output, previewRegion(output), stop);
  result.statistics = verdict.statistics;
  if (verdict.right()) return;
  result.reason = faultsOf(Code::WrongCells, verdict);
  if (!verdict.expectedAnswer.isEmpty() && verdict.expectedAnswer != verdict.answer)
    result.reason = {Code::WrongAnswer,
                     {{key::found, verdict.answer}, {key::expected, verdict.expectedAnswer}}};
}

}  // namespace

void noteSimulation(const Instance& instance, const Simulation& run, const Stop& stop,
                    Result& result) {
  noteAnswer(instance, run.execution, run.verdict, stop, result);
  result.log = run.log;
  if (!result.reason && !run.log.findings.isEmpty()) result.reason = {Code::Faulty};
  if (result.reason) result.status = Status::Wrong;
}

std::vector<Timing> timeInterleaved(Instance& instance, const std::vector<const Variant*>& variants,
                                    Device& device, const TimingBudget& budget, const Stop& stop) {
  std::deque<Trial> trials;
  for (const Variant* variant : variants)
    trials.emplace_back(instance, *variant, &device, stop).upload();
  std::vector<std::vector<double>> samples(trials.size());
  const auto round = [&] {
    for (std::size_t index = 0; index < trials.size(); ++index) {
      device.evictCache();
      samples[index].push_back(device.time([&] { trials[index].compute(); }));
    }
  };
  // The first rounds only let the clocks settle.
  repeatWithin(budget, stop, round);
  for (std::vector<double>& each : samples) each.clear();
  repeatWithin(budget, stop, round);
  std::vector<Timing> timings(samples.size());
  std::ranges::transform(samples, timings.begin(), summarize);
  return timings;
}

void measure(const MeasureTarget& subject, const TimingBudget& budget, const Stop& stop,
             Result& result) {
  const auto& [instance, randomTwin, variant, device] = subject;
  std::optional<Trial> allocated;
  const double allocating = wallMilliseconds(
      [&] { allocated.emplace(subject.instance, subject.variant, subject.device, stop); });
  Trial& trial = required(allocated);
  const Trial::FirstRun first = trial.verify();

  noteAnswer(instance, first.execution, first.verdict, stop, result);
  if (device && device->info().kind == DeviceKind::OpenCl)
    result.execution.library = "OpenCL, " + device->info().platform;
  if (!result.reason && randomTwin) {
    const Verdict verdict = Trial(*randomTwin, variant, device, stop).verify().verdict;
    if (!verdict.right()) result.reason = faultsOf(Code::WrongOnRandomInput, verdict);
  }

  if (result.reason) {
    result.status = Status::Wrong;
  } else if (device) {
    timeOnDevice(trial, *device, first.milliseconds, budget, stop, result);
    result.setUp = summarize({allocating + first.milliseconds});
  } else {
    timeOnCpu(trial, first.milliseconds, budget, stop, result);
  }
}

}  // namespace gpulab
