#pragma once

#include <QWidget>

#include "ui/diagrams/array_pane.h"
#include "ui/diagrams/thread_pane.h"

namespace gpulab {

// A launch at one step: its threads, its arrays, and arrows from the one to the other. Lists lie
// above and below the threads, as the data flows, and matrices beside them.
class LaunchDiagram : public QWidget {
  Q_OBJECT

 public:
  LaunchDiagram();

  void setScene(Scene scene);
  const Scene& scene() const { return scene_; }

  // Of the arrays that are drawn.
  QStringList arrayNames() const;
  ArrayView viewOf(const QString& array) const { return views_.value(array); }
  void setView(const QString& array, const ArrayView& view);
  void zoomBy(double factor);
  void resetZoom();

  // Null unless it is drawn.
  const ArrayPane* paneOf(const QString& array) const;
  QRectF circleOf(int thread) const { return threads_.circleOf(scene_, thread); }

 Q_SIGNALS:
  void threadChosen(int thread);
  void blockChosen(qint64 block);
  void elementChosen(int array, qint64 element);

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
  struct Caption {
    QRectF box;
    QString name, detail;
  };
  struct Cursor {
    debugger::Word arrayAddress = 0;
    std::int64_t element = 0;
  };

  // In launch_layout.cpp.
  std::vector<int> arraysToDraw() const;
  std::int64_t rowLengthOf(int array) const;
  void layOut();
  void layOutStrips(const std::vector<int>& arrays, const QRectF& area);
  void layOutSideBySide(const std::vector<int>& arrays, const QRectF& area);
  void place(int array, const QRectF& caption, const QRectF& area, std::int64_t rowLength);

  void paintCaptions(QPainter& painter) const;
  void paintArrows(QPainter& painter) const;
  void paintLegend(QPainter& painter) const;
  QString tipAt(QPointF pixel) const;
  // With the axes along which it zooms.
  std::pair<Camera*, Qt::Orientations> cameraAt(QPointF pixel);
  void zoomAt(QPointF pixel, double factor);
  void moveCursor(int key);

  Scene scene_;
  ThreadPane threads_;
  std::map<debugger::Word, ArrayPane> panes_;  // By address, so that each keeps its camera.
  std::vector<ArrayPane*> drawn_;
  std::vector<Caption> captions_;
  bool inStrips_ = true;
  QMap<QString, ArrayView> views_;
  std::optional<Cursor> cursor_;  // The keyboard's.
  QPointF pressedAt_, draggedTo_;
  bool wasDragged_ = false;
};

}  // namespace gpulab
