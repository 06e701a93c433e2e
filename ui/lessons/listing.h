// The source code that a live slide shows, cut to the lines that the lesson's author chose.
#pragma once

#include "ui/lessons/lesson.h"
#include "ui/lessons/slide_document.h"

namespace gpulab {

struct Listing {
  // Takes the source of the slide's kernel, its diagram's kernel or its last variant. The listing
  // is empty if the slide has none of these.
  static Listing of(const LiveBlock& live);

  // A Markdown code block with line numbers. The findings' lines are highlighted, or `newLines` if
  // there are no findings.
  SlideDocument::Content content(const QList<Finding>& findings = {}) const;

  QStringList lines{};
  int firstLine = 1;
  QList<int> newLines{};  // On the "changes" page, the lines added since the previous variant.
};

}  // namespace gpulab
