#include "ui/charts/temperature_chart.h"

#include <QLineSeries>
#include <algorithm>
#include <cmath>

#include "ui/style/theme.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"

namespace gpulab {

TemperatureChart::TemperatureChart() : curve_(new QLineSeries) { addSeries(curve_); }

void TemperatureChart::setTimeline(const Timeline& timeline, double fromSeconds, double toSeconds) {
  timeline_ = timeline;
  from_ = fromSeconds;
  to_ = std::max(toSeconds, fromSeconds + 1);
  timeline_.readings.removeIf(
      [this](const Reading& reading) { return !reading.celsius || reading.seconds < from_; });
  rebuild();
}

PlotView::Scale TemperatureChart::degreeScale() const {
  if (timeline_.readings.isEmpty()) return {};
  const auto [coolest, hottest] = std::ranges::minmax(timeline_.readings, {}, &Reading::celsius);
  // Span at least 20 degrees, so that a change of one degree does not look like a leap, and leave
  // room at the top for the labels of the runs.
  const double from = 5 * std::floor((*coolest.celsius - 2) / 5);
  const double to = from + std::max(20.0, 1.25 * (*hottest.celsius - from));
  return {from, to, roundStep(to - from, std::min(4.5, plotArea().height() / 20))};
}

void TemperatureChart::rebuild() {
  setPlotMargins({48, 8, 26, 22});
  setScales({from_, to_}, degreeScale());

  // Thin a long log to about 1,500 points, since more could not be told apart.
  const qsizetype stride = 1 + timeline_.readings.size() / 1500;
  QList<QPointF> points;
  for (qsizetype i = 0; i < timeline_.readings.size(); i += stride) {
    points << QPointF(timeline_.readings[i].seconds, *timeline_.readings[i].celsius);
  }
  curve_->setPen(QPen(Theme::current().heat, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  curve_->replace(points);
  viewport()->update();
}

void TemperatureChart::paintLabels(QPainter& painter) {
  if (timeline_.readings.isEmpty()) return;
  const Theme& theme = Theme::current();
  painter.setFont(smallFont());
  paintSpans(painter);

  painter.setPen(theme.muted);
  for (const double degrees : yScale().ticks()) {
    drawLabel(painter, pixelOf(from_, degrees) - QPointF(6, 0), Qt::AlignRight | Qt::AlignVCenter,
              text::celsius(degrees));
  }
  for (const double seconds :
       Scale{from_, to_, roundStep(to_ - from_, plotArea().width() / 80)}.ticks()) {
    const QString time = Tr::tr("%1 s").arg(text::figure(seconds).replace('-', "−"));
    drawLabel(painter, pixelOf(seconds, yScale().from) + QPointF(0, 6),
              Qt::AlignHCenter | Qt::AlignTop, seconds == 0 && to_ == 0 ? Tr::tr("now") : time);
  }
  if (const auto limit = timeline_.slowdownCelsius;
      limit && *limit <= yScale().to && *limit >= yScale().from) {
    painter.setPen(QPen(theme.bad, 1, Qt::DashLine));
    painter.drawLine(pixelOf(from_, *limit), pixelOf(to_, *limit));
  }
}

void TemperatureChart::paintSpans(QPainter& painter) const {
  QColor shade = Theme::current().accent;
  painter.setPen(shade);
  shade.setAlphaF(0.12F);
  for (const Span& span : timeline_.spans) {
    if (span.to < from_ || span.from > to_) continue;
    const QRectF band(pixelOf(std::max(span.from, from_), yScale().to),
                      pixelOf(std::min(span.to, to_), yScale().from));
    painter.fillRect(QRectF(band.topLeft(), QSizeF(std::max(band.width() - 1, 1.0), band.height())),
                     shade);
    // A name may extend past its band into the idle time before the next band, and wraps onto a
    // second line if it still does not fit.
    const Span* next = &span + 1;
    const double end =
        next == std::to_address(timeline_.spans.end()) ? width() : pixelOf(next->from, 0).x();
    const QRectF room(band.left() + 4, band.top() + 1, end - band.left() - 6,
                      2.0 * painter.fontMetrics().height());
    if (room.width() >= 40) painter.drawText(room, Qt::TextWordWrap, span.variant);
  }
}

}  // namespace gpulab
