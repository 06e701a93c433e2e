#include "ui/window/banner.h"

#include "ui/words/problems.h"
#include "ui/words/words.h"

namespace gpulab {

Banner::Banner() {
  setLook(this, "banner");
  QHBoxLayout* row = makeRow({text_, dismiss_});
  row->setContentsMargins(14, 6, 8, 6);
  setLayout(row);
  text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  connect(dismiss_, &QPushButton::clicked, this, &QWidget::hide);
  hide();
}

void Banner::tell(const Problem& problem, const Experiment* experiment) {
  problem_ = problem;
  experiment_ = experiment;
  markStale();
  show();
}

void Banner::refresh() {
  text_->setText(experiment_ ? words::describe(problem_, *experiment_) : words::describe(problem_));
  dismiss_->setText(Words::tr("Close"));
}

}  // namespace gpulab
