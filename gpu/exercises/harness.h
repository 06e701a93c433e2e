// Generates the main() that calls an exercise's solution, generator or checker. It only reads
// arrays from standard input and writes arrays back, so a student's process never sees the expected
// answer.
#pragma once

#include "gpu/exercises/answer_key.h"

namespace gpulab::harness {

// Renames the source's own main(), if it has one, so that it does not clash with the harness's.
constexpr auto nvccOption = "-Dmain=gpulabOwnMain";

struct Job {
  QString source;
  QByteArray input;
};

// A job that runs `solution` on one case. It writes back each output array and then, if `timedRuns`
// is not 0, the times. `launch` is required for a kernel.
Job solutionJob(const QString& source, const compiler::Signature& solution,
                const std::optional<LaunchRule>& launch, const CustomTask& task,
                const AnswerKey& key, const Case& given, int timedRuns = 0);

// A job that calls a host function of the source, whose parameters are matched by name to `numbers`
// and `arrays`. It writes back the `wanted` arrays or, without `wanted`, a checker's verdict, which
// is empty for a right answer. Throws Error if a parameter matches no name.
Job functionCallJob(const QString& source, const QString& function,
                    const QMap<QString, double>& numbers, const Arrays& arrays,
                    const std::optional<QStringList>& wanted);

struct Answer {
  QByteArrayList pieces;
  QByteArray printed;  // What the source's own code printed.
};
Answer answerIn(const QByteArray& output);

// The sizes and values of a case.
QMap<QString, double> numbersOf(const CustomTask& task, const Parameters& size);

}  // namespace gpulab::harness
