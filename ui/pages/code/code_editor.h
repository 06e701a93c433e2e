// The source editor: a CodeView that can be typed in, and that marks findings, breakpoints and the
// debugger's current line.
#pragma once

#include "gpu/simulator/finding.h"
#include "ui/pages/code/code_view.h"

namespace gpulab {

class CodeEditor : public CodeView {
  Q_OBJECT

 public:
  CodeEditor();

  // Replaces the text as one undo step. The lines that both texts end with are left untouched, so
  // they keep their markers.
  void changeTo(const QString& wanted);
  void mark(const QList<Finding>& findings);
  void goToLine(int line);
  int caretLine() const;
  // Marks the line that has just run, and the host line that launched the kernel. 0 marks none.
  void showStep(int line, int callLine);

  // Maps each breakpoint's line to its condition. A breakpoint moves with its line as the text is
  // edited.
  using Breakpoints = QMap<int, QString>;
  Breakpoints breakpoints() const;
  void setBreakpoints(const Breakpoints& breakpoints);
  void toggleBreakpoint(int line);

 Q_SIGNALS:
  void breakpointsChanged();

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  QMap<int, QString> conditions_;  // Keyed by Scintilla's handle of the breakpoint's marker.
  int stepLine_ = 0;
};

}  // namespace gpulab
