#include "gpu/run/check_kernel.h"

#include <QtEndian>
#include <algorithm>

#include "gpu/exercises/user_instance.h"
#include "gpu/results/json_names.h"
#include "gpu/run/compile_kernel.h"
#include "gpu/run/measure.h"
#include "gpu/run/simulate.h"

namespace gpulab {
namespace {

// Unoptimised code takes several times as many steps.
constexpr double shareOfSimulator = 1.0 / 8;

// Enough for a single thread to do the whole job, and still seconds for a loop that never ends.
qint64 stepLimitFor(const KernelFile& file, const Parameters& size) {
  const double work = file.custom() ? 4.0 * Exercise::mostCells : file.experiment->work(size);
  return static_cast<qint64>(std::min(5e6 + 40 * work, 1e8));
}

// -G takes an int2 apart, so only the optimised code shows that its address is misaligned.
bool tellsMore(const Simulation& optimised, const Simulation& debug) {
  const QList<Finding>& known = debug.log.findings;
  const QList<Finding>& found = optimised.log.findings;
  if (found.isEmpty()) return false;
  if (found.first().kind() == FindingKind::Misaligned)
    return known.isEmpty() || known.first().kind() > FindingKind::Misaligned;
  return known.isEmpty() && !optimised.verdict.right();
}

Report dataOf(const KernelFile& file, const Parameters& size, const Instance& instance,
              const Simulation& run, const Stop& stop) {
  Result result{.variant = userVariant().id, .device = "sim", .source = Source::Simulated};
  noteSimulation(instance, run, stop, result);
  Report report{file.experimentId(), size, {}, {result}};
  for (const Matrix& input : instance.inputMatrices())
    report.inputs << sampleTile(input, previewRegion(input), stop);
  return report;
}

struct Examined {
  Check check;
  QByteArray output;  // Little-endian.
};

Examined examine(const KernelFile& file, const Kernel& kernel, const Parameters& size,
                 const Stop& stop, Launches launches) {
  UserInstance instance(file, kernel, size, stop);
  const auto run = [&](sim::Build build) {
    const bool keeps = launches == Launches::Kept && build == sim::Build::Debug;
    return simulate(instance, file.variant(), {build, stepLimitFor(file, size), stop, keeps});
  };

  const Simulation debug = run(sim::Build::Debug);
  Check check{.log = {.findings = debug.log.findings, .printed = debug.log.printed},
              .report = dataOf(file, size, instance, debug, stop),
              .archive = debug.archive};
  const std::span<std::byte> cells = instance.output(file.variant());
  QByteArray output(std::ssize(cells), Qt::Uninitialized);
  qToLittleEndian<quint32>(cells.data(), output.size() / 4, output.data());
  if (!debug.halted) {
    const Simulation optimised = run(sim::Build::Optimised);
    check.counted = !optimised.halted;
    if (check.counted) {
      check.log.total = optimised.log.total;
      check.log.byLine = optimised.log.byLine;
    }
    if (tellsMore(optimised, debug)) {
      check.log.findings = optimised.log.findings;
      check.report = dataOf(file, size, instance, optimised, stop);
    }
  }
  return {check, output};
}

QList<Finding> overLimits(const Exercise& exercise, const RunLog& log) {
  QList<Finding> findings;
  for (const auto& [name, limit] : exercise.limits.asKeyValueRange()) {
    const auto countOf = [&, &which = name](const Counters& each) {
      return limitedCount(which, each);
    };
    if (countOf(log.total) <= limit) continue;
    findings << Finding{
        .cause = Cause::OverLimit,
        .details = {{"what", name}, {"value", countOf(log.total)}, {"limit", limit}},
        .hostLine = std::ranges::max_element(log.byLine, {}, countOf).key()};
  }
  return findings;
}

// Limits come last, since a wrong kernel's counts mean little.
Check checkSizes(const KernelFile& file, const Kernel& kernel, const Stop& stop, Launches launches,
                 QMap<QString, QByteArray>& outputs) {
  const Parameters limited =
      file.exercise ? parseKernelFile(file.exercise->text, {}, file.exercise).parameters
                    : Parameters();
  QList<Parameters> sizes = file.sizes();
  if (file.exercise && !sizes.contains(limited)) sizes << limited;
  Check stated;
  QList<Finding> excess;
  for (const Parameters& size : sizes) {
    const bool first = stated.sizes == 0;
    const auto [check, output] = examine(file, kernel, size, stop, launches);
    outputs[asWords(size)] = output;
    if (first) stated = check;
    ++stated.sizes;
    if (size == limited) excess = overLimits(*file.exercise, check.log);
    if (check.clean()) continue;
    if (first) return stated;
    stated.archive = check.archive;
    stated.report = check.report;
    stated.log.findings = check.log.findings;
    for (Finding& finding : stated.log.findings) finding.details["at"] = file.describe(size);
    return stated;
  }
  stated.log.findings = excess;
  return stated;
}

void addHints(const KernelFile& file, QList<Finding>& findings) {
  for (Finding& finding : findings) {
    if (finding.cause == Cause::WrongSignature) finding = wrongSignature(file);
    if (finding.cause == Cause::Unwritten && file.exercise && !file.followsSize())
      finding.details["fixed_grid"] = true;
  }
  // Swapped parameters of one type show only in their names.
  const QStringList wanted = file.signature().parameterNames();
  const QStringList found =
      compiler::Signature::of(file.text, file.signature().name).parameterNames();
  if (!findings.isEmpty() && findings.first().kind() > FindingKind::Unsupported &&
      findings.first().cause != Cause::OverLimit && found != wanted &&
      std::ranges::is_permutation(found, wanted))
    findings = {wrongSignature(file)};
}

Check compileAndCheck(const KernelFile& file, const Stop& stop, Launches launches,
                      QMap<QString, QByteArray>& outputs) {
  if (file.experiment) {
    for (const Parameters& size : file.sizes())
      requireSimulable(*file.experiment, size, {}, shareOfSimulator);
  }
  const CompiledKernel compiled = compileKernel(file, stop);
  Check check = compiled.errors.isEmpty()
                    ? checkSizes(file, compiled.kernel, stop, launches, outputs)
                    : Check{.log = {.findings = compiled.errors}};
  check.file = file;
  check.firstHostLine = compiled.firstHostLine;
  addHints(file, check.log.findings);
  return check;
}

Exercise solveAt(const Exercise& exercise, const Parameters& size, const Stop& stop) {
  Exercise solved = exercise;
  if (!exercise.hasReference) return solved;
  QMap<QString, QByteArray> outputs;
  const KernelFile reference =
      parseKernelFile(exercise.text, size, std::make_shared<Exercise>(exercise));
  const Check check = compileAndCheck(reference, stop, Launches::Dropped, outputs);
  if (!check.clean()) {
    const Finding& first = check.log.findings.first();
    throw Error(Code::FaultyReference,
                {{"kind", json::nameOf(first.cause)}, {"line", first.line()}});
  }
  std::get<CustomTask>(solved.subject).expected = outputs;
  return solved;
}

}  // namespace

qint64 limitedCount(const QString& name, const Counters& counters) {
  if (name == "sectors")
    return counters[Count::GlobalLoadSectors] + counters[Count::GlobalStoreSectors];
  return counters[name == "atomics" ? Count::GlobalAtomicRequests : Count::SharedWavefronts];
}

bool mayRunOnGpu(const Check& check) {
  return !check.problem && check.file.experiment &&
         std::ranges::all_of(check.log.findings, [](const Finding& each) {
           return each.kind() == FindingKind::Unsupported;
         });
}

Exercise solve(const Exercise& exercise, const Stop& stop) {
  return exercise.custom() ? solveAt(exercise, {}, stop) : exercise;
}

Check checkKernel(const KernelFile& file, const Stop& stop, Launches launches) {
  KernelFile ready = file;
  if (file.custom() && !file.isReference() &&
      !file.custom()->expected.contains(asWords(file.parameters)))
    ready.exercise = std::make_shared<Exercise>(solveAt(*file.exercise, file.parameters, stop));
  QMap<QString, QByteArray> outputs;
  return compileAndCheck(ready, stop, launches, outputs);
}

}  // namespace gpulab
