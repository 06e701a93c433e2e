// The timeline of a program's CUDA calls, copies and launches. A timed run is drawn to scale and
// can be zoomed; any other run shows only the order.
#pragma once

#include <QWidget>

#include "ui/diagrams/camera.h"
#include "ui/diagrams/timeline_rows.h"

namespace gpulab {

class TimelineDiagram : public QWidget {
  Q_OBJECT

 public:
  TimelineDiagram();

  void setRows(TimelineRows rows);
  const TimelineRows& rows() const { return all_; }
  // The selected item, or null.
  const TimelineItem* chosen() const;
  void showLaunch(int launch);
  QRectF rectOf(int row, int item) const;

 Q_SIGNALS:
  void itemChosen(const gpulab::TimelineItem& item);

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  using Index = std::pair<int, int>;  // A row, and an item in it.

  void fit();
  void zoomAt(QPointF pixel, double factor);
  std::optional<Index> itemAt(QPointF pixel) const;
  void select(Index index);
  void paintItems(QPainter& painter, int row) const;
  void paintTemperatures(QPainter& painter, int row) const;
  void paintAxis(QPainter& painter) const;

  TimelineRows all_;
  Camera camera_;
  std::optional<Index> chosen_;
  QPointF pressedAt_, draggedTo_;
};

}  // namespace gpulab
