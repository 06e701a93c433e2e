// The row of buttons on the Data page that loads the user's own matrix or picture, and copies or
// saves the result.
#pragma once

#include "gpu/results/report.h"
#include "ui/style/controls.h"

namespace gpulab {

class Lab;

class MatrixBar : public QWidget {
 public:
  explicit MatrixBar(Lab& lab);

  // Sets the result that Copy and Save act on. Pass null when no output is shown.
  void offer(const Result* result);

 private:
  void copy();
  void save();

  Lab& lab_;
  std::optional<Result> result_;
  QPushButton* open_ = makeButton("", "ownMatrix");
  QLabel* skipped_ = makeParagraph("", "skippedInMatrix");
  QPushButton* copy_ = makeButton("quiet", "copyMatrix");
  QPushButton* save_ = makeButton("quiet", "saveMatrix");
};

}  // namespace gpulab
