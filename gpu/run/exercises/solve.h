#pragma once

#include "gpu/run/exercises/contender.h"

// Making the answer key of an exercise. Each function throws Error.
namespace gpulab {

// The teacher's file as an answer to itself, with these sizes in place of the first.
KernelFile referenceOf(const std::shared_ptr<const Exercise>& exercise,
                       const Parameters& overrides = {});

// The types alone.
AnswerKey emptyKeyOf(const KernelFile& reference, const Setting& setting);

// The cases of this file and their inputs, but not yet their answers.
AnswerKey unsolvedKeyOf(const KernelFile& file, const Setting& setting,
                        std::optional<qint64> seed = {});

// With what the reference makes of them, which must have no finding; or what a student's copy
// holds.
AnswerKey solve(const KernelFile& file, const Setting& setting = {},
                std::optional<qint64> seed = {});

}  // namespace gpulab
