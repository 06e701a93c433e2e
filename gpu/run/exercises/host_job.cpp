#include "gpu/run/exercises/host_job.h"

#include <QDir>

#include "gpu/compiler/outline.h"
#include "gpu/run/compile_kernel.h"

namespace gpulab {
namespace {

programs::ProgramLog runTeachersCode(const harness::Job& job, AttemptOptions setting) {
  setting.keepsLaunches = false;
  programs::ProgramRequest request = requestFor({}, job, setting);
  request.nvccOptions << "-O2";
  return buildAndRun(request, setting.stop);
}

}  // namespace

programs::ProgramLog buildAndRun(const programs::ProgramRequest& request, const Stop& stop) {
  programs::ProgramLog log = programs::runProgram(request, stop);
  throwIfStopped(stop);
  if (!log.exit) {
    const Finding& error = log.findings.first();
    throw Error(Code::BadExercise,
                {{key::hostError, error.details.get(key::text)}, {key::line, error.line()}});
  }
  return log;
}

programs::ProgramRequest requestFor(const KernelFile& file, const harness::Job& job,
                                    const AttemptOptions& setting) {
  constexpr qint64 mostOutput = 1 << 30, mostSimulatedOutput = 64 << 20;
  // Text that has no folder of its own must not get the headers of the current one.
  const bool hasFolder = !file.path.isEmpty() && !file.path.startsWith(':');
  return {.sources = {hasFolder ? QFileInfo(file.path).completeBaseName() + ".cu" : "program.cu"},
          .text = job.source,
          .folder = hasFolder ? QFileInfo(file.path).absolutePath()
                    : setting.confinement == programs::Confinement::None ? QDir::rootPath()
                                                                         : "/nonexistent",
          .nvccOptions = {harness::nvccOption},
          .confinement = setting.confinement,
          .gpu = setting.gpu,
          .check = CheckLevel::All,
          .keepsLaunchesFrom = setting.keepsLaunches ? std::optional(0) : std::nullopt,
          .sharesFolder = file.sharesFolder,
          .input = job.input,
          .mostOutput = setting.gpu ? mostOutput : mostSimulatedOutput};
}

Arrays outputsIn(const harness::Answer& answer, const CustomTask& task, const AnswerKey& key,
                 const Case& given) {
  Arrays outputs;
  for (const CustomTask::Array& array : task.outputs) {
    const QByteArray cells = answer.pieces.value(outputs.size());
    if (cells.size() != key.bytesOf(array, given.size)) return {};
    outputs[array.name] = cells;
  }
  return outputs;
}

compiler::Signature withPlainNumbers(compiler::Signature wanted) {
  for (compiler::Signature::Parameter& each : wanted.parameters) {
    const auto type = compiler::ValueType::named(each.type);
    if (!each.pointer && type.isWhole() && type.bytes > 4) each.type = "int";
  }
  return wanted;
}

std::variant<compiler::Signature, Finding> hostFunctionIn(const QString& text,
                                                          const compiler::Signature& wanted) {
  const QList<compiler::Declaration> all = compiler::outline(text);
  // If unbalanced brackets defeat our outline, carry on and let the compiler report the error.
  if (all.isEmpty() && text.contains(wanted.name)) return wanted;

  // Prefer functions that have the wanted name or launch a kernel, so that a helper or a CPU
  // version with the same parameters is not taken for the answer.
  QList<compiler::Signature> functions = compiler::Signature::allIn(text);
  functions.removeIf(
      [](const compiler::Signature& each) { return each.isKernel || each.name == "main"; });
  const auto launches = [&](const compiler::Signature& function) {
    return std::ranges::any_of(all, [&](const compiler::Declaration& each) {
      return each.names.value(0) == function.name && each.code.contains("<<<");
    });
  };
  QList<compiler::Signature> likely = functions;
  likely.removeIf(
      [&](const compiler::Signature& each) { return each.name != wanted.name && !launches(each); });
  const auto chosen = chooseSolution(likely, withPlainNumbers(wanted));
  return std::holds_alternative<compiler::Signature>(chosen)
             ? chosen
             : chooseSolution(functions, withPlainNumbers(wanted));
}

Arrays inputsOf(const Exercise& exercise, const AnswerKey& key, const Parameters& size, qint64 seed,
                const AttemptOptions& setting) {
  const CustomTask& task = *exercise.custom();
  Arrays inputs = key.seededInputs(task, size, seed);
  if (task.generator.isEmpty()) return inputs;

  QMap<QString, double> numbers = harness::numbersOf(task, size);
  numbers["seed"] = static_cast<double>(seed);
  const programs::ProgramLog log = runTeachersCode(
      harness::functionCallJob(exercise.text, task.generator, numbers, inputs, inputs.keys()),
      setting);
  const QByteArrayList pieces = harness::answerIn(log.output).pieces;
  if (log.exit != 0 || pieces.size() != inputs.size())
    throw Error(Code::BadExercise, {{key::crashed, task.generator}, {key::at, settingsText(size)}});
  std::ranges::copy(pieces, inputs.begin());
  return inputs;
}

std::optional<Finding> rejectionOf(const CustomTask& task, const AnswerKey& key, const Case& given,
                                   const Arrays& outputs, const AttemptOptions& setting) {
  Arrays arrays = given.inputs;
  for (const auto& [name, cells] : outputs.asKeyValueRange()) {
    if (arrays.contains(name)) arrays["original_" + name] = given.inputs[name];
    arrays["expected_" + name] = given.expected.value(name, cells);
    arrays[name] = cells;
  }
  const programs::ProgramLog log = runTeachersCode(
      harness::functionCallJob(key.checkerSource, key.checker, harness::numbersOf(task, given.size),
                               arrays, std::nullopt),
      setting);
  // Outputs that crash the checker count as a wrong answer.
  const QByteArrayList pieces = harness::answerIn(log.output).pieces;
  if (log.exit != 0 || pieces.isEmpty())
    return Finding{Cause::Rejected, {{key::checkerCrashed, true}}};
  if (pieces.last().isEmpty()) return {};
  return Finding{Cause::Rejected,
                 {{key::text, QString::fromUtf8(pieces.last().left(1000)).simplified()}}};
}

}  // namespace gpulab
