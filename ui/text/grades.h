#pragma once

#include "gpu/run/check.h"
#include "gpu/run/grading/grading.h"
#include "ui/text/table.h"

// What a check of a user's kernel came to, in words.
namespace gpulab::text {

// The name of its file, if it has one.
QString nameOf(const KernelFile& file);
// For a kernel with no findings.
QString passed(const Check& check);
// What the user should know, though it is no fault.
QStringList notesOn(const Check& check);
// Such as "Sectors: at most 400".
QString limitsOf(const Exercise& exercise);
// Such as "Sectors: 380, with 400 allowed", in the first case.
QString costsOf(const Check& check);

// "7.5 of 10".
QString scoreOf(const Check& check);
QString points(double number);
// "Passed", or the kind of its first fault.
QString resultOf(const Check& check);
// Its first finding or its problem, and nothing for a right answer.
QString faultOf(const Check& check);

QString nameOf(const CaseResult& each);
QString resultOf(const CaseResult& each);
// A case that was not run has the fault that prevented it.
QString faultOf(const Check& check, const CaseResult& each);
Table caseTable(const Check& check);

// Of a right kernel, and of its experiment's kernels at the same size.
Table countsBesideLadder(const Check& found, const QString& heading);

// In the current language, where the exercise has it.
QString titleOf(const Exercise& exercise);
QString taskOf(const Exercise& exercise);

// A row for each file. Only its message depends on the language.
Table gradebook(const QList<Grade>& grades);

}  // namespace gpulab::text
