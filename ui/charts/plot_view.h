// The base of every chart. It paints the grid and the labels itself, because Qt Charts cannot mix
// units on one axis, garbles some localised numbers, and takes tens of milliseconds to lay labels
// out.
#pragma once

#include <QChartView>

class QValueAxis;

namespace gpulab {

class PlotView : public QChartView {
 public:
  PlotView();

 protected:
  struct Scale {
    double from = 0, to = 1;
    double step = 0;  // Grid lines fall on multiples of this. Zero draws none.

    QList<double> ticks() const;
    // Widened to the nearest grid lines if it has fewer than two, since one alone shows no scale.
    Scale withTwoTicks() const;
  };

  // The smallest step of 1, 2 or 5 times a power of ten that cuts `span` into at most `mostParts`.
  static double roundStep(double span, double mostParts);

  void setScales(const Scale& x, const Scale& y);
  const Scale& xScale() const { return x_; }
  const Scale& yScale() const { return y_; }
  void addSeries(QAbstractSeries* series);
  QPointF pixelOf(double x, double y) const;
  QRectF plotArea() const { return area_; }
  QFont smallFont() const;
  QFont smallBoldFont() const;
  // Draws unclipped text, aligned to the point `anchor`.
  static void drawLabel(QPainter& painter, QPointF anchor, Qt::Alignment alignment,
                        const QString& text);

  // Moves the `wanted` y positions of labels, sorted from the top down, so that they are at least
  // `pitch` apart and stay above the bottom of the plot where there is room.
  QList<double> spreadLabels(QList<double> wanted, double pitch) const;

  void setPlotMargins(const QMarginsF& margins);
  virtual void rebuild() = 0;
  virtual void paintLabels(QPainter& painter) = 0;

  void resizeEvent(QResizeEvent* event) override;
  void drawBackground(QPainter* painter, const QRectF& exposed) override;
  void drawForeground(QPainter* painter, const QRectF& exposed) override;

 private:
  QValueAxis* xAxis_;
  QValueAxis* yAxis_;
  Scale x_, y_;
  QRectF area_;
};

}  // namespace gpulab
