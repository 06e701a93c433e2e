#pragma once

#include "gpu/run/grading/grading.h"
#include "ui/text/language.h"

namespace gpulab {

// Writes a page for each student. Nothing tells us a student's language, so a page holds all three
// and opens in that of its reader's browser. Its name is one by which Moodle finds the student.
// Throws Error.
void writeFeedbackPages(const QList<Grade>& grades, const QString& folder, Language& language);

}  // namespace gpulab
