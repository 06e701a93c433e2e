// Makes an exercise's answer key by running its reference solution. Each function throws Error.
#pragma once

#include "gpu/run/exercises/compiled_answer.h"

namespace gpulab {

// The teacher's file, parsed as an answer to its own exercise. `overrides` change its first size.
KernelFile referenceOf(const std::shared_ptr<const Exercise>& exercise,
                       const Parameters& overrides = {});

// A key with the signature, types and checker, but no cases.
AnswerKey emptyKeyOf(const KernelFile& reference, const AttemptOptions& setting);

// A key with this file's cases and their inputs, but no expected outputs yet.
AnswerKey unsolvedKeyOf(const KernelFile& file, const AttemptOptions& setting,
                        std::optional<qint64> seed = {});

// The complete key. It runs the reference on each case, and throws if that has a finding that is
// not waived. For a student's copy, it reads the stored key instead.
AnswerKey solve(const KernelFile& file, const AttemptOptions& setting = {},
                std::optional<qint64> seed = {});

}  // namespace gpulab
