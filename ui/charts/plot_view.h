#pragma once

#include <QChartView>

class QValueAxis;

namespace gpulab {

// A chart whose grid and labels are painted by us: Qt Charts cannot mix units on one axis, garbles
// some when it localises numbers, and takes tens of milliseconds to lay its own out.
class PlotView : public QChartView {
 public:
  PlotView();

 protected:
  struct Scale {
    double from = 0, to = 1;
    double step = 0;  // Between grid lines, which fall on its multiples. Zero for none.

    QList<double> ticks() const;
  };

  // The smallest of 1, 2 or 5 times a power of ten that cuts the span into at most so many parts.
  static double roundStep(double span, double mostParts);

  void setScales(const Scale& x, const Scale& y);
  const Scale& xScale() const { return x_; }
  const Scale& yScale() const { return y_; }
  void addSeries(QAbstractSeries* series);
  QPointF pixelOf(double x, double y) const;
  QRectF plotArea() const { return area_; }
  QFont smallFont(bool bold = false) const;
  // Text of any length, placed against `anchor` as the alignment says.
  static void drawLabel(QPainter& painter, QPointF anchor, Qt::Alignment alignment,
                        const QString& text);

  // Heights for labels that want these, from the top down: a line apart, and inside the plot.
  QList<double> spreadOut(QList<double> wanted, double pitch) const;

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
