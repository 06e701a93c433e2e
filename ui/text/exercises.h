// Messages on what is wrong with an exercise, with an answer to one, or with a class's submissions.
#pragma once

#include "gpu/problem.h"
#include "gpu/simulator/finding.h"

namespace gpulab::text {

QString ofExercise(const Problem& problem);

// Empty unless the finding is about an answer's signature, its output as a whole, or a limit.
QStringList answerSentencesOf(const Finding& finding);

// Such as "Sectors", for the name of a limit.
QString nameOfLimit(const QString& limit);

}  // namespace gpulab::text
