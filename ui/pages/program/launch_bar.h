// Fields that edit the launch settings on the draft's first line: the problem size, the block, the
// grid and the dynamic shared memory.
#pragma once

#include <QLineEdit>

#include "ui/style/controls.h"

namespace gpulab {

class Draft;

class LaunchBar : public QWidget {
 public:
  explicit LaunchBar(Draft& draft);

  void refresh();

 private:
  void apply();

  Draft& draft_;
  QLabel* sizeLabel_ = makeLabel("muted");
  QLabel* blockLabel_ = makeLabel("muted");
  QLabel* sharedLabel_ = makeLabel("muted");
  QLineEdit* size_ = new QLineEdit;
  QLineEdit* block_ = new QLineEdit;
  QComboBox* kind_ = makeComboBox("gridKind");
  QLineEdit* grid_ = new QLineEdit;
  QLineEdit* shared_ = new QLineEdit;
};

}  // namespace gpulab
