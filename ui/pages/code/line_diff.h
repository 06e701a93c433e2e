// A line-by-line diff of two texts, for showing what one kernel changes from another.
#pragma once

#include <QStringList>

namespace gpulab {

enum class Change { None, Removed, Added };

struct DiffLine {
  Change change;
  QString text;

  bool operator==(const DiffLine&) const = default;
};

// Every line of both texts in reading order, keeping as many unchanged as possible.
QList<DiffLine> diffLines(const QStringList& before, const QStringList& after);

}  // namespace gpulab
