#pragma once

#include <functional>

#include "ui/charts/plot_view.h"

class QLineSeries;

namespace gpulab {

struct Curve {
  struct Point {
    double x, y, low, high;
  };

  QString name;  // Empty for a curve that is only laid over the others.
  QColor colour;
  Qt::PenStyle style = Qt::SolidLine;
  QList<Point> points{};
  int marker = 0;  // Neighbouring numbers give different shapes.
};

// Curves with their spread, on two logarithmic axes, each named at the right.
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
