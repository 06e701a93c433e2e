#pragma once

#include <QLineEdit>

#include "ui/style/controls.h"

namespace gpulab {

class CodeEditor;

// The condition of the breakpoint on the editor's current line. It is hidden on any other line.
class ConditionBar : public QWidget {
 public:
  explicit ConditionBar(CodeEditor& editor);

  // `knownNames` are the variables of that line, if a run has come to it.
  void refresh(const std::optional<QStringList>& knownNames);

 private:
  CodeEditor& editor_;
  QLabel* label_ = makeLabel("muted");
  QLineEdit* condition_ = new QLineEdit;
  QLabel* mistake_ = makeParagraph("bad", "conditionMistake");
};

}  // namespace gpulab
