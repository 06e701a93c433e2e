// The Input tab of a whole program: its arguments, its standard input, and whether the simulator
// checks every block.
#pragma once

#include <QCheckBox>
#include <QLineEdit>
#include <QPlainTextEdit>

#include "ui/style/controls.h"

namespace gpulab {

class Console;

class InputView : public QWidget {
 public:
  explicit InputView(Console& console);

  void refresh();

 private:
  Console& console_;
  QLabel* argumentsLabel_ = makeLabel("small");
  QLabel* inputLabel_ = makeLabel("small");
  QLineEdit* arguments_ = new QLineEdit;
  QPlainTextEdit* input_ = new QPlainTextEdit;
  QCheckBox* checkAll_ = new QCheckBox;
};

}  // namespace gpulab
