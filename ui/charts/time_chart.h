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
  QString note{};  // Beside the time, or in place of the bar.
  bool alarming = false;
  QString throughput{}, speedUp{};
  QString details{};  // The tool tip.
};

// A bar for each variant, with its throughput and speed-up in columns beside it.
class TimeChart : public PlotView {
 public:
  void setRows(const QList<TimeRow>& rows, const QString& throughputUnit, bool logarithmic);
  const QList<TimeRow>& rows() const { return rows_; }

 protected:
  void rebuild() override;
  void paintLabels(QPainter& painter) override;
  bool viewportEvent(QEvent* event) override;

 private:
  // Rows count down from 0 at the top of the plot, one unit each.
  struct Band {
    double top, bottom;
  };

  Scale timeScale(double plotWidth) const;
  double position(double milliseconds) const;
  Band kernelBand(qsizetype row) const;
  static Band copiesBand(qsizetype row) { return {row + 0.7, row + 0.86}; }
  void setBar(qsizetype index, double milliseconds, Band band, const QColor& colour);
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
