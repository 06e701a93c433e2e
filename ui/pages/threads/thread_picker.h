#pragma once

#include "ui/pages/threads/playhead.h"
#include "ui/style/controls.h"

namespace gpulab {

// Chooses the block, warp or thread to follow.
class ThreadPicker : public QWidget {
  Q_OBJECT

 public:
  ThreadPicker();

  // In the current language.
  void offer(const Trace& trace);
  void setFilter(const Playhead::Filter& filter);

 Q_SIGNALS:
  void picked(const gpulab::Playhead::Filter& filter);

 private:
  void pick(QComboBox* changed);

  QComboBox* blocks_ = makeComboBox("block");
  QComboBox* warps_ = makeComboBox("warp");
  QComboBox* threads_ = makeComboBox("thread");
};

}  // namespace gpulab
