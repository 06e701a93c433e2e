// Parses a slide's fenced `gpulab` and `kernel` blocks into a LiveBlock. Every Error thrown here
// has the lesson's line number in its details.
#pragma once

#include "ui/lessons/lesson.h"

namespace gpulab {

struct LessonLine {
  int number;
  QString text;
};

struct FencedBlock {
  int line = 0;  // The line of the opening fence; 0 if the slide has no such block.
  QList<LessonLine> lines{};
};

Error lessonError(int line, const QString& what, Details details = {});

LiveBlock parseLive(const FencedBlock& settings, const FencedBlock& kernel, const QString& folder);
// Throws unless the slide's live block can supply the figure that the quote asks for.
void checkQuote(const Quote& quote, const std::optional<LiveBlock>& live, int line);

}  // namespace gpulab
