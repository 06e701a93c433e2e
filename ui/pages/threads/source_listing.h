// The source listing of the Threads page, with each line's memory cost beside it and the debugger's
// current line highlighted.
#pragma once

#include <QListWidget>

#include "gpu/simulator/run_log.h"

namespace gpulab {

class SourceListing : public QListWidget {
 public:
  SourceListing();

  void setSource(const QString& text, const QMap<int, Counters>& byLine);
  // Highlights `line`, in the error colour if `alarming`. 0 highlights none.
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
