// The strip above the pages that shows an error, so that no dialog interrupts a talk.
#pragma once

#include "gpu/problem.h"
#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

struct Experiment;

class Banner : public Panel {
 public:
  Banner();

  // Shows the problem. Given an experiment, it names parameters by their labels in the window.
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
