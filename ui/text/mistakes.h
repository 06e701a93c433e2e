#pragma once

#include <QStringList>

namespace gpulab::text {

// resources/mistakes holds ID.cu and ID.fixed.cu.
struct Mistake {
  QString id;
  QString symptom, diagnosis;
  QStringList decoys;  // Two mistakes whose diagnoses are not true of this one.

  QString source() const { return ":/mistakes/" + id + ".cu"; }
  QString fixedSource() const { return ":/mistakes/" + id + ".fixed.cu"; }
};

// From the easiest to the hardest, in the current language.
QList<Mistake> mistakes();

}  // namespace gpulab::text
