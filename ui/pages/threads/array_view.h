#pragma once

#include <QWidget>

#include "ui/pages/threads/playhead.h"

namespace gpulab {

// One buffer as it stands at the playhead, with the cells that the warp touches lit up.
class ArrayView : public QWidget {
  Q_OBJECT

 public:
  ArrayView(const Playhead& playhead, int index);

  QPoint centreOf(int cell) const { return rectOf(cell).center().toPoint(); }
  QString title() const;
  // Repaints, with or without the event, and with a ring round one lane's cell unless that is -1.
  void present(bool lit, int lane);
  // The cells that are lit.
  QList<int> touched() const;

 Q_SIGNALS:
  void chosen(int cell);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  QRectF grid() const;
  QRectF rectOf(int cell) const;
  QImage picture(const std::vector<double>& cells) const;
  void paintNumbers(QPainter& painter, const std::vector<double>& cells) const;
  void paintMarks(QPainter& painter) const;

  const Playhead& playhead_;
  int index_;
  const Trace::Array& array_;
  double lowest_, highest_;
  int cursor_ = -1, lane_ = -1;
  bool lit_ = true;
};

}  // namespace gpulab
