// The order of the built-in lessons and puzzles, and the user's progress through them.
#pragma once

#include <QStringList>

namespace gpulab {

class Settings;

struct Chapter {
  QString lesson;
  QStringList puzzles{};
};

const QList<Chapter>& course();

// A lesson or a puzzle.
struct CourseStop {
  enum class Kind { Lesson, Puzzle };

  bool isDone(const Settings& settings) const;
  bool operator==(const CourseStop&) const = default;

  Kind kind;
  QString id;
};

QList<CourseStop> courseStops();
// The first stop that is not done. With `from`, the search starts after that stop and wraps round.
std::optional<CourseStop> nextStop(const Settings& settings,
                                   const std::optional<CourseStop>& from = {});

}  // namespace gpulab
