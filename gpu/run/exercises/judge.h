// Judges the outputs of a custom task (one that an exercise declares itself), and turns them into a
// Report for the Data page.
#pragma once

#include "gpu/run/exercises/compiled_answer.h"
#include "gpu/simulator/shape.h"

namespace gpulab {

// Judges by the teacher's checker if there is one, or else by comparison with the expected output.
// The Judge keeps references to the arguments.
Judge judgeOf(const Exercise& exercise, const AnswerKey& key, const Case& given,
              const AttemptOptions& setting);

bool isWaived(const Exercise& exercise, const Finding& finding);

sim::Shape shapeOf(const CustomTask::Array& array, const AnswerKey& key, const Parameters& size);

// For the Data page: the inputs, and the first output that is wrong or else the first of all.
Report dataOf(const CustomTask& task, const AnswerKey& key, const Case& given,
              const Attempt& attempt);

}  // namespace gpulab
