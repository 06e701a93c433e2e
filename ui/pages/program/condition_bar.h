// The field that edits the condition of the breakpoint on the editor's current line. It is hidden
// on a line without a breakpoint.
#pragma once

#include <QLineEdit>

#include "ui/style/controls.h"

namespace gpulab {

class CodeEditor;

class ConditionBar : public QWidget {
 public:
  explicit ConditionBar(CodeEditor& editor);

  // `knownNames` are the variables in scope on that line, if a run has reached it. A condition that
  // uses another name gets a warning.
  void refresh(const std::optional<QStringList>& knownNames);

 private:
  CodeEditor& editor_;
  QLabel* label_ = makeLabel("muted");
  QLineEdit* condition_ = new QLineEdit;
  QLabel* errorLabel_ = makeParagraph("bad", "conditionMistake");
};

}  // namespace gpulab
