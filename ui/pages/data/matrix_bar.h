#pragma once

#include "gpu/results/report.h"
#include "ui/style/controls.h"

namespace gpulab {

class Lab;

// The way in for a user's matrix, and the ways out for the result.
class MatrixBar : public QWidget {
 public:
  explicit MatrixBar(Lab& lab);

  // Null when there is no output on show.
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
