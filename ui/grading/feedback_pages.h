// The HTML feedback that a teacher hands back to students after grading.
#pragma once

#include "gpu/run/grading/grading.h"
#include "ui/text/language.h"

namespace gpulab {

// Writes a page for each student. Nothing tells us a student's language, so a page holds all three
// and opens in the browser's. For a submission from Moodle, the file's name has the prefix by which
// Moodle finds the student. Throws Error.
void writeFeedbackPages(const QList<Grade>& grades, const QString& folder, Language& language);

}  // namespace gpulab
