// The Learn place: tabs for the course, a puzzle, the diagrams and the exercises. A class's grades
// are shown here too, in place of the tabs.
#pragma once

#include "ui/lessons/course.h"
#include "ui/style/controls.h"
#include "ui/style/panel.h"

class QStackedLayout;
class QTabBar;

namespace gpulab {

class MainWindow;
class PuzzleView;

class LearnPlace : public Panel {
 public:
  static QStringList sections() { return {"learn", "puzzles", "diagrams"}; }

  explicit LearnPlace(MainWindow& window);

  void showSection(const QString& id);
  // A lesson opens at the slide where it was left.
  void goTo(const CourseStop& stop);

 protected:
  void refresh() override;

 private:
  std::optional<CourseStop> stopAfterPuzzle() const;
  void raiseSection();

  MainWindow& window_;
  QTabBar* tabs_;
  QStackedLayout* stack_;
  PuzzleView* puzzle_;
};

}  // namespace gpulab
