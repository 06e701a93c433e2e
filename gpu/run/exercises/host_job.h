#pragma once

#include "gpu/exercises/harness.h"
#include "gpu/run/exercises/contender.h"

// Running host code for an exercise: an answer's, or the teacher's. Each run is a process of its
// own.
namespace gpulab {

programs::ProgramRequest requestFor(const KernelFile& file, const harness::Job& job,
                                    const Setting& setting);

// Empty unless each has its size.
Arrays outputsIn(const harness::Answer& answer, const CustomTask& task, const AnswerKey& key,
                 const Case& given);

// The function that answers the task, or a finding that says what differs.
std::variant<compiler::Signature, Finding> hostFunctionIn(const QString& text,
                                                          const compiler::Signature& wanted);

// Sizes and values are small, so an int will do where the teacher wrote size_t.
compiler::Signature withPlainNumbers(compiler::Signature wanted);

// The seeded inputs, as the teacher's generator leaves them. Throws Error.
Arrays inputsOf(const Exercise& exercise, const AnswerKey& key, const Parameters& size, qint64 seed,
                const Setting& setting);

// Why the teacher's checker rejects these outputs, if it does. Throws Error.
std::optional<Finding> rejectionOf(const CustomTask& task, const AnswerKey& key, const Case& given,
                                   const Arrays& outputs, const Setting& setting);

}  // namespace gpulab
