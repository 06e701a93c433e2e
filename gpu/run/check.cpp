#include "gpu/run/check.h"

#include <algorithm>

#include "gpu/compiler/compiler.h"
#include "gpu/run/simulate.h"

namespace gpulab {
namespace {

// Unoptimised code takes several times as many steps.
constexpr double shareOfSimulator = 1.0 / 8;

// Enough for a single thread to do the whole job, and still seconds for a loop that never ends.
qint64 stepLimitFor(double work) { return static_cast<qint64>(std::min(5e6 + 40 * work, 1e8)); }

Launch launchOf(const KernelFile& file, const KernelCall& call) {
  Launch launch = file.launch;
  if (file.cover)
    launch.grid = {1 + (call.columns - 1) / file.cover->x, 1 + (call.rows - 1) / file.cover->y};
  return launch;
}

// -G takes an int2 apart, so only the optimised code shows that its address is misaligned.
bool tellsMore(const Simulation& optimised, const Simulation& debug) {
  const QList<Finding>& known = debug.profile.findings;
  const QList<Finding>& found = optimised.profile.findings;
  if (found.isEmpty()) return false;
  if (found.first().kind() == FindingKind::Misaligned)
    return known.isEmpty() || known.first().kind() > FindingKind::Misaligned;
  return known.isEmpty() && !optimised.verdict.right();
}

}  // namespace

Check checkKernel(const KernelFile& file, const Stop& stop, Trace* trace) {
  const Experiment& experiment = experimentNamed(file.experiment);
  requireSimulable(experiment, file.parameters, {}, shareOfSimulator);
  const compiler::Compiled compiled = compiler::compile(file.text, stop);
  if (!compiled.errors.isEmpty()) {
    if (trace) trace->profile.findings = compiled.errors;
    return {{.findings = compiled.errors}};
  }

  const std::unique_ptr<Instance> instance = experiment.prepare(file.parameters, stop);
  const auto run = [&](sim::Build build, Trace* into) {
    const sim::Options options{build, stepLimitFor(experiment.work(file.parameters)), stop, into};
    return simulate(*instance, {.role = Role::Kernel}, options, [&](const DeviceData& data) {
      const KernelCall call = instance->kernelCall(data);
      const Launch launch = launchOf(file, call);
      data.device.launch({compiler::sourceName, experiment.entry, {}, compiled.ptx}, launch,
                         call.arguments);
      return Execution{launch};
    });
  };

  const Simulation debug = run(sim::Build::Debug, trace);
  Check check{{.findings = debug.profile.findings, .printed = debug.profile.printed}};
  if (!debug.halted) {
    Trace optimisedTrace;
    const Simulation optimised = run(sim::Build::Optimised, trace ? &optimisedTrace : nullptr);
    check.counted = !optimised.halted;
    if (check.counted) {
      check.profile.total = optimised.profile.total;
      check.profile.byLine = optimised.profile.byLine;
    }
    if (tellsMore(optimised, debug)) check.profile.findings = optimised.profile.findings;
    if (trace && check.profile.findings == optimised.profile.findings)
      *trace = std::move(optimisedTrace);
  }

  for (Finding& finding : check.profile.findings) {
    if (finding.cause == Cause::WrongSignature) finding.details["text"] = experiment.signature;
  }
  if (trace) trace->profile = check.profile;
  return check;
}

}  // namespace gpulab
