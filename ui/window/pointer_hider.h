// While it exists, this hides the mouse pointer whenever the mouse has rested for a few seconds.
#pragma once

#include <QPointF>
#include <QTimer>

namespace gpulab {

class PointerHider : public QObject {
 public:
  PointerHider();
  ~PointerHider() override;

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void reveal();

  QTimer resting_;
  QPointF lastSeenAt_;
  bool hidden_ = false;
};

}  // namespace gpulab
