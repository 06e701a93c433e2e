#pragma once

#include "gpu/simulator/finding.h"
#include "ui/pages/code/code_view.h"

namespace gpulab {

// A CodeView that can be typed in, with the lines of findings marked.
class CodeEditor : public CodeView {
 public:
  CodeEditor();

  // As one step that can be undone. What the two texts share at their end stays in place.
  void changeTo(const QString& wanted);
  void mark(const QList<Finding>& findings);
  void goToLine(int line);

 protected:
  void keyPressEvent(QKeyEvent* event) override;
};

}  // namespace gpulab
