// The classic CUDA mistakes that a student is asked to diagnose, each with a symptom and a cause.
#pragma once

#include <QStringList>

namespace gpulab::text {

// resources/mistakes holds ID.cu and ID.fixed.cu.
struct Mistake {
  QString id;
  QString symptom, diagnosis;
  // The ids of two other mistakes, whose diagnoses are offered as wrong answers.
  QStringList decoys;

  QString source() const { return ":/mistakes/" + id + ".cu"; }
  QString fixedSource() const { return ":/mistakes/" + id + ".fixed.cu"; }
};

// From the easiest to the hardest, in the current language.
QList<Mistake> mistakes();

}  // namespace gpulab::text
