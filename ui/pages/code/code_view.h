#pragma once

#include <Qsci/qsciscintilla.h>

#include "ui/pages/code/line_diff.h"

namespace gpulab {

// Highlighted CUDA or OpenCL, read only, with added and removed lines marked.
class CodeView : public QsciScintilla {
 public:
  CodeView();

  // For half of the page: smaller, and with long lines wrapped.
  void setNarrow(bool narrow);
  void setLines(const QList<DiffLine>& lines);
  // From now on, a text that does not fit shows its end, where a kernel's body is.
  void preferEnd();

  void applyTheme();

 protected:
  static constexpr int addedMarker = 0, removedMarker = 1, signMarker = 2, numberMargin = 0;
  static constexpr int callMarker = 3, stepMarker = 4, breakpointMarker = 5, arrowMarker = 6;

  void keyPressEvent(QKeyEvent* event) override;

 private:
  QColor themed_;

  QList<DiffLine> lines_;
};

}  // namespace gpulab
