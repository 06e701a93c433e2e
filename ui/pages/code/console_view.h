#pragma once

#include <QCheckBox>
#include <QLineEdit>
#include <QPlainTextEdit>

#include "ui/style/controls.h"

namespace gpulab {

class Console;

// Below a whole program: its arguments and standard input, and what it prints.
class ConsoleView : public QWidget {
 public:
  explicit ConsoleView(Console& console);

  void refresh();

 private:
  Console& console_;
  QLabel* argumentsLabel_ = makeLabel("small");
  QLabel* inputLabel_ = makeLabel("small");
  QLineEdit* arguments_ = new QLineEdit;
  QPlainTextEdit* input_ = new QPlainTextEdit;
  QCheckBox* checkAll_ = new QCheckBox;
  QPlainTextEdit* output_ = new QPlainTextEdit;
  QString shown_;
};

}  // namespace gpulab
