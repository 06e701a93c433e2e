#pragma once

#include "gpu/problem.h"
#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

// Tells of a problem above the pages, without stopping a talk with a dialog.
class Banner : public Panel {
 public:
  Banner();

  void tell(const Problem& problem);

 protected:
  void refresh() override;

 private:
  Problem problem_;
  QLabel* text_ = makeParagraph("", "problem");
  QPushButton* dismiss_ = makeButton("", "dismiss");
};

}  // namespace gpulab
