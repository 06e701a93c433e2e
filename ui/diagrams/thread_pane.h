// The threads in the debugger's LaunchDiagram: a box for each block, holding a numbered circle for
// each thread in the colour of its activity.
#pragma once

#include "ui/diagrams/camera.h"
#include "ui/diagrams/scene.h"

namespace gpulab {

class ThreadPane {
 public:
  struct Hit {
    qint64 block;
    int thread;  // The index within the block, or -1 if the pointer is on no thread.
  };

  // In a strip, all blocks lie in one row. In a grid, a long one-dimensional block wraps into rows.
  enum class Arrangement { Strip, Grid };
  enum class Blame { None, AtFault };

  void layOut(const Scene& scene, const QRectF& area, Arrangement arrangement);
  void paint(QPainter& painter, const Scene& scene) const;
  static void paintThread(QPainter& painter, const QRectF& circle, debugger::Activity activity,
                          Blame blame);

  // The screen rectangle of a thread. `thread` counts across all the blocks of the recording.
  QRectF circleOf(const Scene& scene, int thread) const;
  std::optional<Hit> hitAt(QPointF pixel) const;

  Camera camera;

 private:
  QSizeF pitch() const { return size_ + QSizeF(gap_, gap_); }
  QRectF boxOf(qint64 block) const;
  QRectF slotOf(qint64 block, int thread) const;
  void paintBlock(QPainter& painter, const Scene& scene, qint64 block) const;
  void paintOverview(QPainter& painter, const Scene& scene) const;

  Launch launch_;
  int columns_ = 1;
  qint64 blocksAcross_ = 1;
  // A block's size and spacing, in drawing units. Neighbouring threads are one unit apart.
  QSizeF size_;
  double title_ = 0, gap_ = 0, padding_ = 0;
};

}  // namespace gpulab
