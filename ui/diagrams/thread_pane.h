#pragma once

#include "ui/diagrams/camera.h"
#include "ui/diagrams/scene.h"

namespace gpulab {

// The blocks of a launch, with numbered threads inside them.
class ThreadPane {
 public:
  struct Hit {
    qint64 block;
    int thread;  // Within the block, or -1.
  };

  // In a strip, the blocks lie in one row. Elsewhere a long block is folded.
  void layOut(const Scene& scene, const QRectF& area, bool isStrip);
  void paint(QPainter& painter, const Scene& scene) const;
  static void paintThread(QPainter& painter, const QRectF& circle, debugger::Activity activity,
                          bool atFault);

  // Of a thread of the recording.
  QRectF circleOf(const Scene& scene, int thread) const;
  std::optional<Hit> hitAt(QPointF pixel) const;

  Camera camera;

 private:
  QSizeF pitch() const { return size_ + QSizeF(gap_, gap_); }
  QRectF boxOf(qint64 block) const;
  QRectF slotOf(qint64 block, int thread) const;
  void paintBlock(QPainter& painter, const Scene& scene, qint64 block) const;
  void paintFromAfar(QPainter& painter, const Scene& scene) const;

  Launch launch_;
  int columns_ = 1;
  qint64 blocksAcross_ = 1;
  // In the distance between two threads.
  QSizeF size_;
  double title_ = 0, gap_ = 0, padding_ = 0;
};

}  // namespace gpulab
