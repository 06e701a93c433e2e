#pragma once

#include "gpu/simulator/finding.h"
#include "ui/pages/code/code_view.h"

namespace gpulab {

// A CodeView that can be typed in, with findings, breakpoints and a debugger's lines marked.
class CodeEditor : public CodeView {
  Q_OBJECT

 public:
  CodeEditor();

  // As one step that can be undone. What the two texts share at their end stays in place.
  void changeTo(const QString& wanted);
  void mark(const QList<Finding>& findings);
  void goToLine(int line);
  int caretLine() const;
  // The line that has just run, and the host's line that launched it. 0 for none.
  void showStep(int line, int callLine);

  // Their conditions, by line. A breakpoint moves with its line as the text is edited.
  using Breakpoints = QMap<int, QString>;
  Breakpoints breakpoints() const;
  void setBreakpoints(const Breakpoints& breakpoints);
  void toggleBreakpoint(int line);

 Q_SIGNALS:
  void breakpointsChanged();

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  QMap<int, QString> conditions_;  // By the handle of the marker.
  int stepLine_ = 0;
};

}  // namespace gpulab
