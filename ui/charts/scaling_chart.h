// A line chart on two logarithmic axes, with a whisker on each point and the curves' names at the
// right. It draws the sweeps of the Scaling page.
#pragma once

#include <functional>

#include "ui/charts/plot_view.h"

class QLineSeries;

namespace gpulab {

struct Curve {
  struct Point {
    double x, y, low, high;
  };

  QString name;
  QColor colour;
  Qt::PenStyle style = Qt::SolidLine;
  QList<Point> points{};
  int marker = 0;         // Neighbouring numbers give different shapes.
  bool overlaid = false;  // From a sweep that is laid over: thinner, hollow and without its name.
};

class ScalingChart : public PlotView {
 public:
  struct Content {
    QList<Curve> curves{};
    QList<double> xs{};
    QList<std::pair<double, QString>> marks{};
    QString xTitle{}, yTitle{};
    std::function<QString(double)> yText{};
  };

  void setContent(const Content& content);
  const Content& content() const { return content_; }

 protected:
  void rebuild() override;
  void paintLabels(QPainter& painter) override;

 private:
  QPointF at(double x, double y) const;
  void paintAxes(QPainter& painter) const;
  void paintMarks(QPainter& painter) const;
  void paintNames(QPainter& painter) const;

  Content content_;
  QList<QLineSeries*> lines_;  // Reused, since making a series is slow.
};

}  // namespace gpulab
