#pragma once

#include "gpu/run/exercises/exercise_times.h"
#include "ui/text/table.h"

// The times of an exercise's solutions, in words.
namespace gpulab::text {

QString nameOf(const ExerciseTimes::Row& row);
// The user's answer beside the fastest of the teacher's, at one size.
QString standingIn(const ExerciseTimes& times, qsizetype size);
QString provenanceOf(const ExerciseTimes& times);
// A row for each solution, and a column for each size.
Table tableOf(const ExerciseTimes& times);

}  // namespace gpulab::text
