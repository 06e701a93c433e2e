#pragma once

#include <QListWidget>

#include "gpu/simulator/run_log.h"

namespace gpulab {

// A kernel's source, with each line's cost beside it and the current line lit.
class SourceLines : public QListWidget {
 public:
  SourceLines();

  void setSource(const QString& text, const QMap<int, Counters>& byLine);
  // 0 for none.
  void showLine(int line, bool alarming);

  int currentLine() const { return line_; }
  bool alarming() const { return alarming_; }

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  int line_ = 0;
  bool alarming_ = false;
};

}  // namespace gpulab
