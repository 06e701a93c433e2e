// The one path through the built-in lessons and puzzles, and how far along it the user has come.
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
// The first that is not done, going round from the one after `from` if that is given.
std::optional<CourseStop> nextStop(const Settings& settings,
                                   const std::optional<CourseStop>& from = {});

}  // namespace gpulab
