#include <QProcess>

#include "gpu/compiler/outline.h"
#include "gpu/run/check_program.h"
#include "gpu/run/compile_kernel.h"
#include "gpu/run/exercises/compiled_answer.h"
#include "gpu/run/exercises/host_job.h"
#include "gpu/run/exercises/judge.h"

namespace gpulab {
namespace {

// Runs a whole program on one case, which is written as "ARGUMENTS < STANDARD INPUT".
programs::ProgramLog runCase(const KernelFile& file, const Case& given,
                             const AttemptOptions& setting, sim::Effort& effort) {
  const QString run = given.size[Exercise::runKey];
  const QString input = run.section('<', 1).trimmed().replace("\\n", "\n");
  programs::ProgramRequest request = requestFor(
      file, {file.text, input.isEmpty() ? QByteArray() : input.toUtf8() + '\n'}, setting);
  request.nvccOptions.clear();
  request.arguments = QProcess::splitCommand(run.section('<', 0, 0));
  request.mostOutput = programs::confined::outputBytes;
  return programs::runProgram(request, setting.stop, {.counter = &effort});
}

// The costs of a host solution. The bytes that the harness itself copied are not charged to it.
Costs hostCosts(const programs::ProgramLog& log, const Check& check, const sim::Effort& effort,
                qint64 harnessBytes) {
  Costs costs = costsOf(check.log.total, effort);
  costs.insert({{"launches", log.launches.size()},
                {"copied", -harnessBytes},
                {"serial", log.serialBytes - harnessBytes}});
  for (const programs::WorkRecord& work : log.work)
    costs["copied"] += work.crossesBus() ? work.bytes : 0;
  return costs;
}

Attempt attemptHost(const KernelFile& file, const AnswerKey& key,
                    const compiler::Signature& solution, const Case& given, const Judge& judge,
                    const AttemptOptions& setting) {
  const CustomTask& task = *file.custom();
  const bool isProgram = file.form() == Exercise::Form::Program;
  sim::Effort effort;
  const programs::ProgramLog log =
      isProgram
          ? runCase(file, given, setting, effort)
          : programs::runProgram(
                requestFor(file, harness::solutionJob(file.text, solution, {}, task, key, given),
                           setting),
                setting.stop, {.counter = &effort});
  throwIfStopped(setting.stop);
  const harness::Answer answer =
      isProgram ? harness::Answer{{}, log.output} : harness::answerIn(log.output);

  Attempt attempt{checkOf(file, log), isProgram ? Arrays{{AnswerKey::printed, log.output}}
                                                : outputsIn(answer, task, key, given)};
  Check& check = attempt.check;
  check.program.reset();
  check.mainFile = log.mainFile;
  check.log.printed = QString::fromUtf8(answer.printed);
  for (const programs::LaunchRecord& launch : log.launches)
    attempt.launched << launch.kernel.section('<', 0, 0).section("::", -1);

  qint64 harnessBytes = 0;
  for (const CustomTask::Array& array :
       task.inHostMemory ? QList<CustomTask::Array>() : task.arrays() + task.outputs)
    harnessBytes += key.bytesOf(array, given.size);
  attempt.costs = hostCosts(log, check, effort, harnessBytes);

  QList<Finding>& findings = check.log.findings;
  const bool isCutShort = log.exit != 0 || attempt.outputs.isEmpty();
  if (isCutShort && (findings.isEmpty() ||
                     std::ranges::all_of(findings, std::bind_front(isWaived, *file.exercise))))
    findings << Finding{Cause::EndedEarly, {{key::status, log.exit.value_or(0)}}};
  if (isCutShort || !judge) return attempt;
  if (const std::optional<Fault> fault = judge(attempt.outputs))
    findings << fault->finding;
  else if (log.launches.isEmpty() && given.costs.value("launches") > 0)
    findings << Finding{Cause::NoLaunch};
  return attempt;
}

}  // namespace

CompiledAnswer hostSolution(const KernelFile& file, const AnswerKey& key,
                            const AttemptOptions& setting) {
  CompiledAnswer contender{.signature = key.signature};
  if (file.form() == Exercise::Form::Function) {
    const auto chosen = hostFunctionIn(file.text, key.signature);
    if (const auto* finding = std::get_if<Finding>(&chosen)) return {{*finding}};
    contender.signature = std::get<compiler::Signature>(chosen);
  }
  contender.attempt = [&, solution = contender.signature](const Case& given, const Judge& judge) {
    return attemptHost(file, key, solution, given, judge, setting);
  };
  return contender;
}

}  // namespace gpulab
