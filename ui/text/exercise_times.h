// The GPU times of an exercise's solutions, as sentences and as a table.
#pragma once

#include "gpu/run/exercises/exercise_times.h"
#include "ui/text/table.h"

namespace gpulab::text {

QString nameOf(const ExerciseTimes::Row& row);
// Compares the user's answer with the teacher's fastest solution. `size` indexes times.sizes.
QString exerciseHeadline(const ExerciseTimes& times, qsizetype size);
QString provenanceOf(const ExerciseTimes& times);
// A row for each solution, and a column for each size.
Table tableOf(const ExerciseTimes& times);

}  // namespace gpulab::text
