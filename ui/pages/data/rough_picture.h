// The Data page for the rough numbers experiment: which numbers have no small prime factor, how the
// lanes of a warp diverge in finding that out, and a field that tests the user's own number.
#pragma once

#include <QLineEdit>

#include "ui/pages/data/bar_view.h"
#include "ui/pages/data/factor_grid.h"
#include "ui/pages/data/picture.h"

namespace gpulab {

class RoughPicture : public Picture {
 public:
  explicit RoughPicture(Lab& lab);

  void present(const Result* result) override;
  QString rightHeadline(const Result& result) const override;
  QString checked(const Result& result) const override;

 private:
  QString verdictOn(qint64 number) const;
  void showChosen();
  void checkTyped();

  int bound_ = 0;
  FactorGrid* grid_ = new FactorGrid;
  Figure* numbers_ = new Figure(grid_, "chosenNumber");
  BarView* bars_ = new BarView;
  Figure* lanes_ = new Figure(bars_, "busyLanes");
  QLabel* prompt_ = makeLabel("caption");
  QLineEdit* typed_ = new QLineEdit;
  QLabel* verdict_ = makeParagraph("", "myVerdict");
};

}  // namespace gpulab
