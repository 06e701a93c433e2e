// The result of checking a user's kernel or answer, as sentences and tables, and the gradebook.
#pragma once

#include "gpu/run/check.h"
#include "gpu/run/grading/grading.h"
#include "ui/text/table.h"

namespace gpulab::text {

// The name of the kernel's file, or a description if it is built in or has no file.
QString nameOf(const KernelFile& file);
// The verdict on a check that has no findings.
QString passed(const Check& check);
// Remarks that are not faults, such as which kernels in the file were not run.
QStringList notesOn(const Check& check);
// Such as "Sectors: at most 400".
QString limitsOf(const Exercise& exercise);
// The answer's costs in the first test case, such as "Sectors: 380, with 400 allowed".
QString costsOf(const Check& check);

// Such as "7.5 of 10".
QString scoreOf(const Check& check);
QString points(double number);
// A short verdict: "Passed", or the kind of the first finding.
QString resultOf(const Check& check);
// Explains the check's problem or its first finding. Empty for a correct answer.
QString faultOf(const Check& check);

QString nameOf(const CaseResult& each);
QString resultOf(const CaseResult& each);
// Explains a case's fault or, if the case was not run, the fault that prevented it.
QString faultOf(const Check& check, const CaseResult& each);
Table caseTable(const Check& check);

// The counts of a correct user's kernel, beside those of its experiment's kernels at the same size.
Table countsBesideLadder(const Check& found, const QString& heading);

// These two are in the current language if the exercise has a translation.
QString titleOf(const Exercise& exercise);
QString taskOf(const Exercise& exercise);

// A row for each file. The headings and verdicts are fixed identifiers, for scripts to read; the
// message column is translated.
Table gradebook(const QList<Grade>& grades);

}  // namespace gpulab::text
