#include "ui/charts/time_chart.h"

#include <QAreaSeries>
#include <QHelpEvent>
#include <QLineSeries>
#include <QToolTip>
#include <algorithm>
#include <cmath>

#include "ui/style/controls.h"
#include "ui/style/theme.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

constexpr double gap = 14, tallestRow = 96, headerHeight = 34, axisHeight = 20;

QString speedUpTitle() { return Tr::tr("vs best CPU,\nwith copies"); }

// Draws each stripe as a polygon, since SVG export keeps neither pattern brushes nor clipping.
void hatch(QPainter& painter, const QRectF& bar) {
  constexpr double pitch = 8, stripe = 3;
  QColor pale = Theme::current().card;
  pale.setAlphaF(0.6F);
  painter.save();
  painter.setPen(Qt::NoPen);
  painter.setBrush(pale);
  for (int i = 0; i * pitch < bar.width() + bar.height(); ++i) {
    const QPointF top = bar.topLeft() + QPointF(i * pitch, 0);
    const QPointF bottom = top + QPointF(-bar.height(), bar.height());
    painter.drawPolygon(
        QPolygonF({top, top + QPointF(stripe, 0), bottom + QPointF(stripe, 0), bottom})
            .intersected(bar));
  }
  painter.restore();
}

}  // namespace

void TimeChart::setRows(const QList<TimeRow>& rows, const QString& throughputUnit, Axis axis) {
  rows_ = rows;
  throughputUnit_ = throughputUnit;
  logarithmic_ = axis == Axis::Logarithmic;
  setMinimumHeight(static_cast<int>(headerHeight + axisHeight) +
                   rows.size() * fontMetrics().height() * 7 / 5);
  rebuild();
}

QRect TimeChart::areaOfRow(qsizetype row) const {
  return QRectF(QPointF(0, pixelOf(0, -1.0 * row).y() - headerHeight),
                QPointF(width(), pixelOf(0, -1.0 - row).y() + axisHeight))
      .toRect();
}

// The x coordinate of a time. On the logarithmic axis this is its base-10 logarithm.
double TimeChart::position(double milliseconds) const {
  return logarithmic_ ? std::log10(milliseconds) : milliseconds;
}

PlotView::Scale TimeChart::timeScale(double plotWidth) const {
  QList<double> ends;
  for (const TimeRow& row : rows_) {
    if (!row.kernel) continue;
    ends << position(row.kernel->lowerQuartile) << position(row.kernel->upperQuartile)
         << position(row.kernel->median);
    if (row.withCopies) ends << position(row.withCopies->median);
  }
  if (ends.isEmpty()) return {};
  const auto [least, most] = std::ranges::minmax(ends);
  const double from = logarithmic_ ? std::floor(least - 0.15) : 0;
  const QFontMetricsF small(smallFont());
  // Span more than one decade, since a logarithmic axis with a single tick would show no scale.
  double length = std::max(most - from, logarithmic_ ? 1.05 : 0);
  for (const TimeRow& row : rows_) {
    if (!row.kernel) continue;
    const double label = 75 + small.horizontalAdvance(row.note);
    length = std::max(length, (position(row.kernel->upperQuartile) - from) /
                                  (1 - std::min(label / plotWidth, 0.5)));
  }
  const double to = from + 1.02 * length;
  const double marks = std::max(1.0, plotWidth / 64);
  return {from, to, logarithmic_ ? std::ceil((to - from) / marks) : roundStep(to - from, marks)};
}

TimeChart::Band TimeChart::kernelBand(qsizetype row) const {
  return rows_[row].withCopies ? Band{row + 0.12, row + 0.58} : Band{row + 0.2, row + 0.8};
}

void TimeChart::rebuild() {
  const QFontMetricsF small(smallBoldFont());
  double names = 0;
  double throughputs = small.horizontalAdvance(throughputUnit_);
  const bool compares =
      std::ranges::any_of(rows_, [](const TimeRow& row) { return !row.speedUp.isEmpty(); });
  speedUpWidth_ = compares ? small.size(0, speedUpTitle()).width() : 0;
  QFont bold = font();
  bold.setWeight(QFont::DemiBold);
  for (const TimeRow& row : rows_) {
    names = std::max<double>(names, fontMetrics().horizontalAdvance(row.name));
    throughputs = std::max<double>(throughputs, fontMetrics().horizontalAdvance(row.throughput));
    speedUpWidth_ = std::max(speedUpWidth_, QFontMetricsF(bold).horizontalAdvance(row.speedUp));
  }
  const double spare =
      std::max(0.0, height() - headerHeight - axisHeight - rows_.size() * tallestRow);
  setPlotMargins(
      {names + gap, headerHeight, throughputs + speedUpWidth_ + 2 * gap, axisHeight + spare});

  setScales(timeScale(plotArea().width()), {-std::max<double>(rows_.size(), 1), 0});
  const Theme& theme = Theme::current();
  qsizetype used = 0;
  for (qsizetype i = 0; i < rows_.size(); ++i) {
    const TimeRow& row = rows_[i];
    if (row.kernel) setBar(used++, row.kernel->median, kernelBand(i), theme.colourOf(row.role));
    if (row.withCopies) setBar(used++, row.withCopies->median, copiesBand(i), theme.copies);
  }
  for (qsizetype i = 0; i < bars_.size(); ++i) bars_[i]->setVisible(i < used);
  viewport()->update();
}

void TimeChart::setBar(qsizetype index, double milliseconds, Band band, const QColor& colour) {
  if (index == bars_.size()) {
    bars_ << new QAreaSeries(new QLineSeries(this), new QLineSeries(this));
    addSeries(bars_.last());
  }
  QAreaSeries& bar = *bars_[index];
  const auto edge = [&](double row) {
    return QList<QPointF>{{xScale().from, -row}, {position(milliseconds), -row}};
  };
  bar.upperSeries()->replace(edge(band.top));
  bar.lowerSeries()->replace(edge(band.bottom));
  bar.setBrush(colour);
  bar.setPen(QPen(colour, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void TimeChart::paintLabels(QPainter& painter) {
  if (rows_.isEmpty()) return;
  for (qsizetype i = 0; i < rows_.size(); ++i) paintRow(painter, i);
  paintHeader(painter);
  paintAxis(painter);
}

// In a scroll area the legend and the headings stick to the top of the visible part, and cover the
// rows there.
void TimeChart::paintHeader(QPainter& painter) const {
  const Theme& theme = Theme::current();
  const int scrolled = parentWidget() ? std::max(0, -y()) : 0;
  painter.save();
  painter.translate(0, scrolled);
  if (scrolled > 0) painter.fillRect(QRectF(0, 0, width(), headerHeight), theme.card);
  painter.setFont(smallFont());
  painter.setPen(theme.muted);
  paintLegend(painter);

  painter.setFont(smallBoldFont());
  const Qt::Alignment corner = Qt::AlignRight | Qt::AlignBottom;
  drawLabel(painter, {width() - speedUpWidth_ - gap, headerHeight}, corner, throughputUnit_);
  if (speedUpWidth_ > 0) drawLabel(painter, {width() - 1.0, headerHeight}, corner, speedUpTitle());
  painter.restore();
}

// In a scroll area the axis sticks to the bottom of the visible part, and covers the rows there.
void TimeChart::paintAxis(QPainter& painter) const {
  const double inSight = parentWidget() ? parentWidget()->height() - y() : height();
  const double top = std::min(plotArea().bottom(), inSight - axisHeight);
  if (top < plotArea().bottom())
    painter.fillRect(QRectF(0, top, width(), axisHeight + 1), Theme::current().card);
  painter.setFont(smallFont());
  painter.setPen(Theme::current().text);
  for (const double tick : xScale().ticks()) {
    drawLabel(painter, {pixelOf(tick, 0).x(), top + 4}, Qt::AlignHCenter | Qt::AlignTop,
              text::duration(logarithmic_ ? std::pow(10.0, tick) : tick));
  }
  if (logarithmic_ && xScale().step > 0)
    drawLabel(painter, {0, top + 4}, Qt::AlignLeft | Qt::AlignTop, Tr::tr("Log axis"));
}

void TimeChart::paintLegend(QPainter& painter) const {
  const Theme& theme = Theme::current();
  struct Key {
    QString text;
    QColor colour;
    bool hatched = false;
  };
  QList<Key> keys;
  const auto offer = [&](const Key& key, auto applies) {
    if (std::ranges::any_of(rows_, [&](const TimeRow& row) { return row.kernel && applies(row); }))
      keys << key;
  };
  offer({"CPU", theme.cpu}, [](const TimeRow& row) { return row.role == Role::Cpu; });
  offer({std::ranges::any_of(rows_, &TimeRow::kernelOnCpu) ? Tr::tr("Kernel on the CPU")
                                                           : Tr::tr("GPU kernel"),
         theme.kernel},
        [](const TimeRow& row) { return row.role == Role::Kernel; });
  offer({Tr::tr("Library"), theme.library},
        [](const TimeRow& row) { return row.role == Role::Library || row.role == Role::Ceiling; });
  offer({Tr::tr("With copies"), theme.copies},
        [](const TimeRow& row) { return row.withCopies.has_value(); });
  offer({.text = Tr::tr("Recorded"), .colour = theme.muted, .hatched = true},
        [](const TimeRow& row) { return row.recorded; });

  const auto widthOf = [&](const QString& text) {
    return 16 + painter.fontMetrics().horizontalAdvance(text) + gap;
  };
  double total = 0;
  for (const Key& key : keys) total += widthOf(key.text);
  double x = std::max(0.0, std::min(plotArea().left(), plotArea().right() - total));
  const double y = headerHeight - gap;
  for (const auto& [text, colour, hatched] : keys) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(QRectF(x, y - 6, 12, 12), 3, 3);
    if (hatched) hatch(painter, {x + 1, y - 5, 10, 10});
    painter.setPen(theme.muted);
    drawLabel(painter, {x + 16, y}, Qt::AlignLeft | Qt::AlignVCenter, text);
    x += widthOf(text);
  }
}

void TimeChart::paintRow(QPainter& painter, qsizetype index) const {
  const Theme& theme = Theme::current();
  const TimeRow& row = rows_[index];
  const Qt::Alignment left = Qt::AlignLeft | Qt::AlignVCenter;
  const Qt::Alignment right = Qt::AlignRight | Qt::AlignVCenter;
  const double middle = pixelOf(0, -(index + 0.5)).y();

  QFont text = font();
  painter.setFont(text);
  painter.setPen(row.kernel ? theme.text : theme.muted);
  drawLabel(painter, {plotArea().left() - gap + 2, middle}, right, row.name);
  drawLabel(painter, {width() - speedUpWidth_ - gap, middle}, right, row.throughput);
  text.setWeight(QFont::DemiBold);
  painter.setFont(text);
  drawLabel(painter, {width() - 1.0, middle}, right, row.speedUp);

  QPointF pen(plotArea().left() + 7, middle);
  if (row.kernel) {
    const Band band = kernelBand(index);
    const auto barOf = [&](const Timing& time, Band place) {
      return QRectF(pixelOf(xScale().from, -place.top),
                    pixelOf(position(time.median), -place.bottom));
    };
    if (row.recorded) hatch(painter, barOf(*row.kernel, band));
    if (row.recorded && row.withCopies) hatch(painter, barOf(*row.withCopies, copiesBand(index)));
    const auto at = [&](double milliseconds) {
      return pixelOf(position(milliseconds), -(band.top + band.bottom) / 2);
    };
    const QLineF spread(at(row.kernel->lowerQuartile), at(row.kernel->upperQuartile));
    if (spread.length() >= 2) {
      painter.drawLine(spread);
      for (const QPointF end : {spread.p1(), spread.p2()})
        painter.drawLine(end - QPointF(0, 3), end + QPointF(0, 3));
    }
    const QString time = text::duration(row.kernel->median);
    pen = spread.p2() + QPointF(7, -1);
    painter.setFont(smallBoldFont());
    drawLabel(painter, pen, left, time);
    pen.rx() += painter.fontMetrics().horizontalAdvance(time) + 7;
  }
  painter.setFont(row.alarming ? smallBoldFont() : smallFont());
  painter.setPen(row.alarming ? theme.bad : theme.muted);
  drawLabel(
      painter, pen, left,
      painter.fontMetrics().elidedText(row.note, Qt::ElideRight,
                                       static_cast<int>(plotArea().right() + gap / 2 - pen.x())));
}

bool TimeChart::viewportEvent(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return PlotView::viewportEvent(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  const double row = (help->y() - plotArea().top()) / plotArea().height() * rows_.size();
  const bool onRow = row >= 0 && row < rows_.size();
  QToolTip::showText(help->globalPos(),
                     onRow ? asToolTip(rows_[static_cast<int>(row)].details) : QString(), this);
  return true;
}

}  // namespace gpulab
