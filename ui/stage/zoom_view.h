// Magnifies a widget for a projector by showing it in a QGraphicsView. Lines grow with the text,
// and the mouse and keyboard still work.
#pragma once

#include <QGraphicsView>

namespace gpulab {

class ZoomView : public QGraphicsView {
 public:
  // The content is laid out at about its natural size, and then enlarged to fill the view.
  ZoomView(QWidget* content, QSize natural);

  // `most` caps the scale that is chosen to fill the view. The user's `zoom` then multiplies it.
  void setScales(double most, double zoom);
  void focusContent();
  void focusChild(const QString& name);

 protected:
  bool event(QEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void fit();
  QSize leastAt(int width) const;

  QWidget* root_ = new QWidget;
  QGraphicsProxyWidget* proxy_;
  QSize natural_;
  double most_ = 1, zoom_ = 1;
};

}  // namespace gpulab
