#pragma once

#include "gpu/problem.h"
#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

struct Experiment;

// Tells of a problem above the pages, without stopping a talk with a dialog.
class Banner : public Panel {
 public:
  Banner();

  // With an experiment, its parameters are named as the window labels them.
  void tell(const Problem& problem, const Experiment* experiment = nullptr);

 protected:
  void refresh() override;

 private:
  Problem problem_;
  const Experiment* experiment_ = nullptr;
  QLabel* text_ = makeParagraph("", "problem");
  QPushButton* dismiss_ = makeButton("", "dismiss");
};

}  // namespace gpulab
