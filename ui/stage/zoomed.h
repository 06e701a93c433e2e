#pragma once

#include <QGraphicsView>

namespace gpulab {

// A widget drawn larger, lines and all, and still worked by mouse and keyboard.
class Zoomed : public QGraphicsView {
 public:
  // It is laid out at about its natural size, and then enlarged to fill the view.
  Zoomed(QWidget* content, QSize natural);

  // `most` bounds what filling may do, and the user's zoom comes on top.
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
