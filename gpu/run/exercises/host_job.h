// Runs an exercise's host code, each time in a new process: a student's function, or the teacher's
// generator or checker.
#pragma once

#include "gpu/exercises/harness.h"
#include "gpu/run/exercises/compiled_answer.h"

namespace gpulab {

programs::ProgramRequest requestFor(const KernelFile& file, const harness::Job& job,
                                    const AttemptOptions& setting);

// Throws Error, which blames the exercise, if the program does not get as far as running.
programs::ProgramLog buildAndRun(const programs::ProgramRequest& request, const Stop& stop);

// The output arrays that the harness wrote back. Empty if any is missing or has the wrong size.
Arrays outputsIn(const harness::Answer& answer, const CustomTask& task, const AnswerKey& key,
                 const Case& given);

// The function that answers the task, or a finding that says what differs.
std::variant<compiler::Signature, Finding> hostFunctionIn(const QString& text,
                                                          const compiler::Signature& wanted);

// Changes 64-bit integer parameters to int. Sizes and values are small, so a student may write int
// where the teacher wrote size_t.
compiler::Signature withPlainNumbers(compiler::Signature wanted);

// The seeded inputs, as the teacher's generator leaves them. Throws Error.
Arrays inputsOf(const Exercise& exercise, const AnswerKey& key, const Parameters& size, qint64 seed,
                const AttemptOptions& setting);

// Why the teacher's checker rejects these outputs, if it does. Throws Error.
std::optional<Finding> rejectionOf(const CustomTask& task, const AnswerKey& key, const Case& given,
                                   const Arrays& outputs, const AttemptOptions& setting);

}  // namespace gpulab
