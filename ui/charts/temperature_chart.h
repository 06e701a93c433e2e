// A chart of the GPU's temperature against time, with a shaded band for each run.
#pragma once

#include "gpu/sensors/sensor.h"
#include "ui/charts/plot_view.h"

class QLineSeries;

namespace gpulab {

class TemperatureChart : public PlotView {
 public:
  TemperatureChart();

  // Each span's `variant` is its label. Times at or below zero are shown as time before now.
  void setTimeline(const Timeline& timeline, double fromSeconds, double toSeconds);
  const Timeline& timeline() const { return timeline_; }

  // A shaded stretch, in pixels. It has no name if it joins the short runs of several variants.
  struct Band {
    double left, right;
    QString name;
  };
  QList<Band> bands() const;

 protected:
  void rebuild() override;
  void paintLabels(QPainter& painter) override;

 private:
  Scale degreeScale() const;
  void paintSpans(QPainter& painter) const;

  QLineSeries* curve_;
  Timeline timeline_;
  double from_ = 0, to_ = 1;
};

}  // namespace gpulab
