// The Course tab of Learn: the lessons and puzzles in order, with a tick on each that is done.
#pragma once

#include "ui/lessons/course.h"
#include "ui/style/controls.h"
#include "ui/style/panel.h"

class QProgressBar;

namespace gpulab {

class MainWindow;

class CourseView : public Panel {
  Q_OBJECT
 public:
  explicit CourseView(MainWindow& window);

  static QString titleOf(const CourseStop& stop);

 Q_SIGNALS:
  void chosen(const gpulab::CourseStop& stop);

 protected:
  void refresh() override;

 private:
  QWidget* makeChapters();
  QPushButton* addStop(const CourseStop& stop);

  MainWindow& window_;
  QLabel* headline_ = makeParagraph("headline", "learnHeadline");
  QPushButton* goOn_ = makeButton("primary", "goOn");
  QPushButton* resume_ = makeButton("", "resume");
  QProgressBar* progress_;
  QList<std::pair<CourseStop, QPushButton*>> stops_;
};

}  // namespace gpulab
