#pragma once

#include "gpu/exercises/answer_key.h"

namespace gpulab {

// The student's copy of a solved exercise: its declarations, a starter, and the outputs in place of
// the reference. With no starter, the kernel is empty. Throws Error.
QString handout(const Exercise& exercise, const AnswerKey& key,
                const std::optional<QString>& starter);

}  // namespace gpulab
