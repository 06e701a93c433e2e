#pragma once

#include <QJsonObject>

#include "gpu/run/grading/grading.h"

// Grades in the forms that other programs read.
namespace gpulab {

// A line of `check --json`.
QJsonObject toJson(const Grade& grade);

// Gradescope's results.json. It grades one student at a time, so this is of the best file.
QByteArray gradescopeResults(const QList<Grade>& grades);

// A suite for each file, and a test for each case.
QByteArray junitXml(const QList<Grade>& grades);

}  // namespace gpulab
