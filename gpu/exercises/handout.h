// Makes the student's copy of an exercise from the teacher's file.
#pragma once

#include "gpu/exercises/answer_key.h"

namespace gpulab {

// Returns the exercise's declarations, the starter code and the expected outputs, without the
// reference solution. With no starter, the solution's body is left empty. Throws Error.
QString handout(const Exercise& exercise, const AnswerKey& key,
                const std::optional<QString>& starter);

}  // namespace gpulab
