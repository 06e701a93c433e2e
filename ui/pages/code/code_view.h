// A read-only view of CUDA or OpenCL source, with syntax highlighting and the added and removed
// lines of a diff marked.
#pragma once

#include <Qsci/qsciscintilla.h>

#include "ui/pages/code/line_diff.h"

namespace gpulab {

class CodeView : public QsciScintilla {
 public:
  CodeView();

  // A narrow view has a smaller font and wraps long lines, so that two fit side by side.
  void setNarrow(bool narrow);
  void setLines(const QList<DiffLine>& lines);
  // From now on, scrolls to the end of a text that does not fit, since the kernel's body is there.
  void keepScrolledToEnd();

  void applyTheme();

 protected:
  static constexpr int addedMarker = 0, removedMarker = 1, signMarker = 2, numberMargin = 0;
  static constexpr int callMarker = 3, stepMarker = 4, breakpointMarker = 5, arrowMarker = 6;

  void keyPressEvent(QKeyEvent* event) override;

 private:
  QColor appliedBackground_;

  QList<DiffLine> lines_;
};

}  // namespace gpulab
