#pragma once

#include "ui/lessons/lesson.h"

// The parts of a slide that are not Markdown. Each Error has the line in its details.
namespace gpulab {

struct LessonLine {
  int number;
  QString text;
};

struct Block {
  int line = 0;  // Of its opening fence; 0 if the slide has none.
  QList<LessonLine> lines{};
};

Error lessonError(int line, const QString& what, QVariantMap details = {});

Live parseLive(const Block& settings, const Block& kernel, const QString& folder);
// Throws unless that block can give this figure.
void checkQuote(const Quote& quote, const std::optional<Live>& live, int line);

}  // namespace gpulab
