#pragma once

#include "gpu/run/check.h"
#include "gpu/run/grading.h"
#include "ui/text/table.h"

// What a check of a user's kernel came to, in words.
namespace gpulab::text {

// The name of its file, if it has one.
QString nameOf(const KernelFile& file);
// For a kernel with no findings.
QString passed(const Check& check);
// What the user should know, though it is no fault.
QStringList notesOn(const Check& check);
// Such as "Sectors: 380 of 400 allowed". Without counts, the limits alone.
QString limitsOf(const Exercise& exercise, const Counters* counters = nullptr);

// Of a right kernel, and of its experiment's kernels at the same size.
Table countsBesideLadder(const Check& found, const QString& heading);

// In the current language, where the exercise has it.
QString titleOf(const Exercise& exercise);
QString taskOf(const Exercise& exercise);

// A row for each file. Only its message depends on the language.
Table gradebook();
QStringList gradebookRow(const Check& check);

}  // namespace gpulab::text
