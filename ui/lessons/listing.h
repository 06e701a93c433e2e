// The source that belongs to a live slide, cut to the lines that its author chose.
#pragma once

#include "ui/lessons/lesson.h"
#include "ui/lessons/slide_document.h"

namespace gpulab {

struct Listing {
  // Of the slide's kernel, of its diagram's, or of its last variant. Empty if there is none.
  static Listing of(const Live& live);

  // With numbered lines. Those of these findings are stressed, or else those that are new.
  SlideDocument::Content content(const QList<Finding>& findings = {}) const;

  QStringList lines{};
  int firstLine = 1;
  QList<int> newLines{};  // Since the step before, on the page "changes".
};

}  // namespace gpulab
