// The sidebar's check boxes for one experiment's variants. Those that the device cannot run are
// greyed out.
#pragma once

#include "gpu/experiments/experiment.h"
#include "ui/style/controls.h"

class QCheckBox;

namespace gpulab {

class Lab;

class VariantList : public QWidget {
 public:
  VariantList(Lab& lab, const Experiment& experiment);

  void refresh();

 private:
  bool showsAdvanced() const;
  void toggleAdvanced();

  Lab& lab_;
  QPushButton* advanced_ = makeButton("link", "advanced");
  QLabel* title_ = makeLabel("caption");
  std::vector<std::pair<const Variant*, QCheckBox*>> boxes_;
  bool unfolded_ = false;
};

}  // namespace gpulab
