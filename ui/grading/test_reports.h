// Grades in the formats that other programs read: JSON lines, Gradescope and JUnit XML.
#pragma once

#include <QJsonObject>

#include "gpu/run/grading/grading.h"

namespace gpulab {

// A line of `check --json`.
QJsonObject toJson(const Grade& grade);

// Gradescope's results.json. Gradescope grades one student at a time, so only the best of these
// files is reported.
QByteArray gradescopeResults(const QList<Grade>& grades);

// A suite for each file, and a test for each case.
QByteArray junitXml(const QList<Grade>& grades);

}  // namespace gpulab
