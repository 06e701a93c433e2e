#include "ui/window/banner.h"

#include "ui/text/problems.h"
#include "ui/text/tr.h"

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
  text_->setText(experiment_ ? text::describe(problem_, *experiment_) : text::describe(problem_));
  dismiss_->setText(Tr::tr("Close"));
}

}  // namespace gpulab
