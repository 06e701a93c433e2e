#include "ui/lessons/course.h"

#include "ui/state/settings.h"

namespace gpulab {

const QList<Chapter>& course() {
  static const QList<Chapter> chapters{
      {"tour"},
      {"vector-add",
       {"own-number", "add-ten", "guard", "blocks", "last-block", "few-threads", "copies",
        "launch"}},
      {"warps", {"branch", "partner"}},
      {"transpose", {"rows", "square", "flip", "mirror", "barrier"}},
      {"reduction", {"tree", "warp-sum"}},
      {"convolution", {"window"}},
      {"histogram", {"count", "bins"}},
      {"scan", {"running-sum"}},
      {"matmul", {"multiply", "tiles"}},
      {"tensor-cores"},
      {"workgroup"},
      {"streams"},
      {"rough"},
      {"random"}};
  return chapters;
}

bool CourseStop::isDone(const Settings& settings) const {
  return kind == Kind::Lesson ? settings.isFinished(id) : settings.isSolved(id);
}

QList<CourseStop> courseStops() {
  QList<CourseStop> stops;
  for (const Chapter& chapter : course()) {
    stops << CourseStop{CourseStop::Kind::Lesson, chapter.lesson};
    for (const QString& id : chapter.puzzles) stops << CourseStop{CourseStop::Kind::Puzzle, id};
  }
  return stops;
}

std::optional<CourseStop> nextStop(const Settings& settings,
                                   const std::optional<CourseStop>& from) {
  QList<CourseStop> stops = courseStops();
  if (from) std::ranges::rotate(stops, stops.begin() + stops.indexOf(*from) + 1);
  const auto found =
      std::ranges::find_if(stops, [&](const CourseStop& each) { return !each.isDone(settings); });
  return found == stops.end() ? std::nullopt : std::optional(*found);
}

}  // namespace gpulab
