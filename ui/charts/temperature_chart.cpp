#include "ui/charts/temperature_chart.h"

#include <QLineSeries>
#include <algorithm>
#include <cmath>

#include "gpu/required.h"
#include "ui/style/theme.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

constexpr double narrowestNamedBand = 48, widestJoinedGap = 4;

}  // namespace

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
  const double from = 5 * std::floor((required(coolest.celsius) - 2) / 5);
  const double to = from + std::max(20.0, 1.25 * (required(hottest.celsius) - from));
  return {from, to, roundStep(to - from, std::min(4.5, plotArea().height() / 20))};
}

void TemperatureChart::rebuild() {
  setPlotMargins({48, 8, 26, 22});
  setScales({from_, to_}, degreeScale());

  // Thin a long log to about 1,500 points, since more could not be told apart.
  const qsizetype stride = 1 + timeline_.readings.size() / 1500;
  QList<QPointF> points;
  for (qsizetype i = 0; i < timeline_.readings.size(); i += stride) {
    points << QPointF(timeline_.readings[i].seconds, required(timeline_.readings[i].celsius));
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

// A sweep makes hundreds of short runs, which would be a comb of slivers if they were not joined.
QList<TemperatureChart::Band> TemperatureChart::bands() const {
  QList<Band> joined;
  for (const Span& span : timeline_.spans) {
    if (span.to < from_ || span.from > to_) continue;
    const Band band{pixelOf(std::max(span.from, from_), 0).x(),
                    pixelOf(std::min(span.to, to_), 0).x(), span.variant};
    const auto isMinor = [](const Band& each) {
      return each.name.isEmpty() || each.right - each.left < narrowestNamedBand;
    };
    Band* last = joined.isEmpty() ? nullptr : &joined.last();
    if (last && band.left - last->right <= widestJoinedGap &&
        (last->name == band.name || (isMinor(*last) && isMinor(band)))) {
      last->right = band.right;
      if (last->name != band.name) last->name.clear();
    } else {
      joined << band;
    }
  }
  return joined;
}

void TemperatureChart::paintSpans(QPainter& painter) const {
  QColor shade = Theme::current().accent;
  painter.setPen(shade);
  shade.setAlphaF(0.12F);
  const QRectF area = plotArea();
  for (const Band& band : bands()) {
    const double length = band.right - band.left;
    painter.fillRect(QRectF(band.left, area.top(), std::max(length - 1, 1.0), area.height()),
                     shade);
    if (length < narrowestNamedBand) continue;
    drawLabel(
        painter, {band.left + 4, area.top() + 1}, Qt::AlignLeft | Qt::AlignTop,
        painter.fontMetrics().elidedText(band.name, Qt::ElideRight, static_cast<int>(length) - 8));
  }
}

}  // namespace gpulab
