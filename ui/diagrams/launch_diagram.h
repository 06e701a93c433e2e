// The debugger's picture of a launch at one step: its threads, its arrays, and an arrow for each
// access. One-dimensional arrays lie in strips above and below the threads, and matrices beside
// them.
#pragma once

#include <QWidget>

#include "ui/diagrams/array_pane.h"
#include "ui/diagrams/thread_pane.h"

namespace gpulab {

class LaunchDiagram : public QWidget {
  Q_OBJECT

 public:
  LaunchDiagram();

  void setScene(Scene scene);
  const Scene& scene() const { return scene_; }

  // The names of the arrays that are drawn.
  QStringList arrayNames() const;
  ArrayView viewOf(const QString& array) const { return views_.value(array); }
  void setView(const QString& array, const ArrayView& view);
  void zoomBy(double factor);
  void resetZoom();

  // Null if that array is not drawn.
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

  // These are defined in launch_layout.cpp.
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
  // The camera of the pane under `pixel`, or null, and the axes along which that pane zooms.
  std::pair<Camera*, Qt::Orientations> cameraAt(QPointF pixel);
  void zoomAt(QPointF pixel, double factor);
  void moveCursor(int key);

  Scene scene_;
  ThreadPane threads_;
  // Keyed by the array's address, so that each pane keeps its zoom from step to step.
  std::map<debugger::Word, ArrayPane> panes_;
  std::vector<ArrayPane*> drawn_;
  std::vector<Caption> captions_;
  bool inStrips_ = true;
  QMap<QString, ArrayView> views_;
  std::optional<Cursor> cursor_;  // The element that the arrow keys have selected.
  QPointF pressedAt_, draggedTo_;
  bool wasDragged_ = false;
};

}  // namespace gpulab
