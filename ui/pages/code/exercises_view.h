// The Exercises section of the Code page: the built-in exercises in teaching order, and links to
// open or write an exercise and to grade a class.
#pragma once

#include "gpu/exercises/exercise.h"
#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class Lab;

class ExercisesView : public Panel {
 public:
  explicit ExercisesView(Lab& lab);

 protected:
  void refresh() override;

 private:
  struct Row {
    Exercise exercise;
    QLabel *title, *task, *limits;
    QPushButton* start;
  };

  Lab& lab_;
  QList<Row> rows_;
  QLabel* headline_ = makeParagraph("headline", "exercisesHeadline");
  QPushButton* open_ = makeButton("link", "openExercise");
  QPushButton* grade_ = makeButton("link", "gradeClass");
  QPushButton* write_ = makeButton("link", "writeExercise");
};

}  // namespace gpulab
