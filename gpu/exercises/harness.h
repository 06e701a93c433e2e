#pragma once

#include "gpu/exercises/answer_key.h"

// The main() that GPU Lab puts after a solution, or after the teacher's generator or checker. It
// reads arrays from its standard input and writes arrays back, and so holds no answer and no
// verdict.
namespace gpulab::harness {

// Sets the source's own main() aside.
constexpr auto nvccOption = "-Dmain=gpulabOwnMain";

struct Job {
  QString source;
  QByteArray input;
};

// Gives each output and then, if `timedRuns` is not 0, the times. A kernel needs its launch.
Job solving(const QString& source, const compiler::Signature& solution,
            const std::optional<LaunchRule>& launch, const CustomTask& task, const AnswerKey& key,
            const Case& given, int timedRuns = 0);

// Calls a host function of the source, whose parameters choose from `named` by their names. A
// checker gives its verdict, which is empty for a right answer; any other gives the `wanted`
// arrays back. Throws Error for a parameter of another name.
Job calling(const QString& source, const QString& function, const QMap<QString, double>& numbers,
            const Arrays& arrays, const std::optional<QStringList>& wanted);

struct Answer {
  QByteArrayList pieces;
  QByteArray printed;  // By the source's own code.
};
Answer answerIn(const QByteArray& output);

// The sizes and values of a case.
QMap<QString, double> numbersOf(const CustomTask& task, const Parameters& size);

}  // namespace gpulab::harness
