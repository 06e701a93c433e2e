// The roofline chart: throughput against arithmetic intensity on logarithmic axes, with the slanted
// bandwidth roof, the flat compute roofs, and a named point for each kernel.
#pragma once

#include "ui/charts/plot_view.h"

namespace gpulab {

class RooflineChart : public PlotView {
 public:
  struct Point {
    QString name;
    QColor colour;
    double intensity, rate;
    std::optional<double> askedIntensity;
    bool chosen;
  };
  struct Content {
    double bandwidth = 0;
    QList<std::pair<double, QString>> roofs{};
    QList<Point> points{};
    QString xTitle{}, yTitle{}, slopeName{};
  };

  void setContent(const Content& content);

 protected:
  void rebuild() override;
  void paintLabels(QPainter& painter) override;

 private:
  QPointF at(double intensity, double rate) const;
  void paintAxes(QPainter& painter) const;
  void paintRoofs(QPainter& painter) const;
  void paintPoints(QPainter& painter) const;

  Content content_;
};

}  // namespace gpulab
