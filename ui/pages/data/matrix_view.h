// A matrix as a heat map that shows its numbers when there is room. It starts from a sampled
// preview, and asks for detail as the user zooms and pans by mouse or keyboard.
#pragma once

#include <QWidget>

#include "ui/pages/data/cell_style.h"
#include "ui/pages/data/viewport.h"

namespace gpulab {

class MatrixView : public QWidget {
  Q_OBJECT

 public:
  MatrixView();

  // The colour scale comes from `colours` if that is not null, so that two views can give equal
  // values the same colour. A null `preview` shows `placeholder` instead.
  void setPreview(const Tile* preview, const Tile* colours, const QString& placeholder);
  // From the next setPreview() on, cells are drawn as grey levels and not as a heat map.
  void showAsPicture() { isPicture_ = true; }
  void setDetail(const Tile& detail);
  const Tile* preview() const { return layers_.empty() ? nullptr : &layers_.front().tile; }
  const CellStyle& cellStyle() const { return style_; }

  const Viewport& viewport() const { return viewport_; }
  void setZoomAndCentre(double zoom, QPointF centre);
  void zoomBy(double factor);
  // Outlines these cells; a null rectangle clears it.
  void highlight(const QRect& cells);
  QRect highlighted() const { return highlight_; }
  // The cell's value as text. Empty if the cell is not among the samples fetched so far.
  QString valueAt(QPoint cell) const;

 Q_SIGNALS:
  void cellHovered(std::optional<QPoint> cell);
  void movedByUser();
  void detailWanted(const gpulab::Region& region);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void leaveEvent(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  struct Layer {
    Tile tile;
    QImage image;
  };

  void paintLayer(QPainter& painter, const Layer& layer) const;
  void paintCells(QPainter& painter, const Tile& tile) const;
  void point(QPoint cell);
  void moveCursor(QPoint by);
  void viewChanged();

  std::vector<Layer> layers_;  // The preview, and over it any detail.
  CellStyle style_;
  Viewport viewport_;
  bool isPicture_ = false;
  QString placeholder_;
  QRect highlight_;
  QPoint cursor_;
  QPointF dragFrom_;
};

}  // namespace gpulab
