// The bar chart of the Time page: a horizontal bar for each variant's time, with its throughput and
// speed-up in columns beside it.
#pragma once

#include "gpu/experiments/experiment.h"
#include "gpu/results/timing.h"
#include "ui/charts/plot_view.h"

class QAreaSeries;

namespace gpulab {

struct TimeRow {
  QString name;
  Role role = Role::Cpu;
  bool recorded = false, kernelOnCpu = false;
  std::optional<Timing> kernel{}, withCopies{};
  QString note{};  // Shown beside the time, or in place of the bar if there is no time.
  bool alarming = false;
  QString throughput{}, speedUp{};
  QString details{};  // The tool tip.
};

class TimeChart : public PlotView {
 public:
  enum class Axis { Linear, Logarithmic };

  void setRows(const QList<TimeRow>& rows, const QString& throughputUnit, Axis axis);
  const QList<TimeRow>& rows() const { return rows_; }
  // The part of the chart that must be in sight to read this row. It includes room above the row
  // for the headings, and below it for the axis.
  QRect areaOfRow(qsizetype row) const;

 protected:
  void rebuild() override;
  void paintLabels(QPainter& painter) override;
  bool viewportEvent(QEvent* event) override;

 private:
  // The vertical extent of a bar. Row 0 starts at the top of the plot, and each row is one unit
  // tall.
  struct Band {
    double top, bottom;
  };

  Scale timeScale(double plotWidth) const;
  double position(double milliseconds) const;
  Band kernelBand(qsizetype row) const;
  static Band copiesBand(qsizetype row) { return {row + 0.7, row + 0.86}; }
  void setBar(qsizetype index, double milliseconds, Band band, const QColor& colour);
  void paintHeader(QPainter& painter) const;
  void paintAxis(QPainter& painter) const;
  void paintLegend(QPainter& painter) const;
  void paintRow(QPainter& painter, qsizetype index) const;

  QList<TimeRow> rows_;
  QList<QAreaSeries*> bars_;  // Reused, since making a series is slow.
  QString throughputUnit_;
  bool logarithmic_ = true;
  double speedUpWidth_ = 0;
};

}  // namespace gpulab
