#include "gpu/exercises/user_instance.h"
#include "gpu/run/compile_kernel.h"
#include "gpu/run/exercises/compiled_answer.h"
#include "gpu/run/measure.h"
#include "gpu/run/simulate.h"

namespace gpulab {
namespace {

// A user's kernel gets a lower load limit, because its -G build takes several times as many steps.
constexpr double shareOfSimulator = 1.0 / 8;

Report dataOf(const KernelFile& file, const Parameters& size, const Instance& instance,
              const Simulation& run, const Stop& stop) {
  Result result{.variant = userVariant().id, .device = "sim", .source = Source::Simulated};
  noteSimulation(instance, run, stop, result);
  Report report{file.experimentId(), size, {}, {result}};
  for (const Matrix& input : instance.inputMatrices())
    report.inputs << sampleTile(input, previewRegion(input), stop);
  return report;
}

Attempt examine(const KernelFile& file, const Kernel& kernel, const Parameters& size,
                const AttemptOptions& setting) {
  const Stop& stop = setting.stop;
  UserInstance instance(file, kernel, size, stop);
  const qint64 steps = stepLimitFor(file.experiment->work(size));

  const Simulation debug =
      simulate(instance, file.variant(), {sim::Build::Debug, steps, stop, setting.keepsLaunches});
  Check check{.log = {.findings = debug.log.findings,
                      .printed = debug.log.printed,
                      .repeatedWrites = debug.log.repeatedWrites},
              .report = dataOf(file, size, instance, debug, stop),
              .archive = debug.archive};
  if (debug.halted) return {check};

  sim::Effort effort;
  const Simulation optimised =
      simulate(instance, file.variant(),
               {.stepLimit = steps, .stop = stop, .counter = file.exercise ? &effort : nullptr});
  check.counted = !optimised.halted;
  if (check.counted) {
    check.log.total = optimised.log.total;
    check.log.byLine = optimised.log.byLine;
  }
  if (showsMisalignment(optimised.log.findings, debug.log.findings) ||
      (check.clean() && !optimised.log.findings.isEmpty() && !optimised.verdict.right())) {
    check.log.findings = optimised.log.findings;
    check.report = dataOf(file, size, instance, optimised, stop);
  }
  return {check, {}, costsOf(check.log.total, effort)};
}

}  // namespace

CompiledAnswer experimentKernel(const KernelFile& file, const AttemptOptions& setting) {
  for (const Parameters& size : file.sizes())
    requireSimulable(*file.experiment, size, {}, shareOfSimulator);
  const CompiledKernel compiled = compileKernel(file, file.signature(), setting.stop);
  return {compiled.errors, compiled.firstHostLine, compiled.signature,
          [&file, &setting, kernel = compiled.kernel](const Case& given, const Judge&) {
            requireSimulable(*file.experiment, given.size, {}, shareOfSimulator);
            return examine(file, kernel, given.size, setting);
          }};
}

}  // namespace gpulab
