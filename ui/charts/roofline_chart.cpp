#include "ui/charts/roofline_chart.h"

#include <algorithm>
#include <cmath>

#include "ui/style/theme.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

constexpr double labelGap = 22;

QString decade(double power) {
  return power < 0 ? text::figure(std::pow(10.0, power))
                   : text::shortCount(std::llround(std::pow(10.0, std::min(power, 18.0))));
}

}  // namespace

void RooflineChart::setContent(const Content& content) {
  content_ = content;
  std::ranges::sort(content_.points, std::greater(), &Point::rate);
  setMinimumHeight(60 +
                   std::max<int>(6, content_.points.size()) * QFontMetrics(smallFont()).height());
  rebuild();
}

QPointF RooflineChart::at(double intensity, double rate) const {
  return pixelOf(std::log10(intensity), std::log10(rate));
}

void RooflineChart::rebuild() {
  double names = 0;
  QList<double> xs;
  QList<double> ys;
  for (const Point& point : std::as_const(content_.points)) {
    names = std::max(names, QFontMetricsF(smallBoldFont()).horizontalAdvance(point.name));
    xs << point.intensity << point.askedIntensity.value_or(point.intensity);
    ys << point.rate;
  }
  setPlotMargins({62, 24, labelGap + names + 4, 40});
  viewport()->update();
  if (xs.isEmpty()) return setScales({}, {});

  // Extend the x range to where the bandwidth roof meets each compute roof or, if there are none,
  // to where it reaches the rate of the fastest point.
  if (content_.roofs.isEmpty()) xs << std::ranges::max(ys) / content_.bandwidth;
  for (const auto& [rate, name] : std::as_const(content_.roofs)) {
    xs << rate / content_.bandwidth;
    ys << rate;
  }
  const auto scale = [](double least, double most, double parts) {
    return Scale{std::log10(least), std::log10(most),
                 std::max(1.0, roundStep(std::log10(most / least), std::max(parts, 3.0)))}
        .withTwoTicks();
  };
  const auto [left, right] = std::ranges::minmax(xs);
  const auto [bottom, top] = std::ranges::minmax(ys);
  // Extend the y range to the roof above the rightmost point, so that the gap to it can be seen.
  const double roof = content_.roofs.isEmpty() ? right * content_.bandwidth : top;
  setScales(
      scale(left / 5, right * 3, plotArea().width() / 70),
      scale(std::min(bottom / 2, top / 10), 2.2 * std::max(top, roof), plotArea().height() / 30));
}

void RooflineChart::paintLabels(QPainter& painter) {
  if (content_.points.isEmpty()) return;
  painter.setFont(smallFont());
  paintAxes(painter);
  paintRoofs(painter);
  paintPoints(painter);
}

void RooflineChart::paintAxes(QPainter& painter) const {
  const QRectF area = plotArea();
  painter.setPen(Theme::current().muted);
  for (const double power : yScale().ticks())
    drawLabel(painter, {area.left() - 6, pixelOf(0, power).y()}, Qt::AlignRight | Qt::AlignVCenter,
              decade(power));
  for (const double power : xScale().ticks())
    drawLabel(painter, {pixelOf(power, 0).x(), area.bottom() + 5}, Qt::AlignHCenter | Qt::AlignTop,
              decade(power));
  drawLabel(painter, {area.center().x(), height() - 1.0}, Qt::AlignHCenter | Qt::AlignBottom,
            content_.xTitle);
  drawLabel(painter, {0, 0}, Qt::AlignLeft | Qt::AlignTop,
            content_.yTitle + " · " + Tr::tr("both axes are logarithmic"));
}

void RooflineChart::paintRoofs(QPainter& painter) const {
  const QRectF area = plotArea();
  const auto onSlope = [this](double rate) { return at(rate / content_.bandwidth, rate); };
  const double top =
      content_.roofs.isEmpty()
          ? std::min(std::pow(10.0, yScale().to), std::pow(10.0, xScale().to) * content_.bandwidth)
          : std::ranges::max(content_.roofs).first;
  const double bottom =
      std::max(std::pow(10.0, yScale().from), std::pow(10.0, xScale().from) * content_.bandwidth);
  const QLineF slope(onSlope(bottom), onSlope(top));
  painter.save();
  painter.setFont(smallBoldFont());
  painter.setPen(QPen(Theme::current().good, 2.2, Qt::SolidLine, Qt::RoundCap));
  painter.drawLine(slope);
  for (const auto& [rate, name] : content_.roofs) {
    const QPointF ridge = onSlope(rate);
    painter.drawLine(ridge, {area.right(), ridge.y()});
    drawLabel(painter, ridge + QPointF(rate == top ? 0 : -10, rate == top ? -3 : 0),
              rate == top ? Qt::AlignLeft | Qt::AlignBottom : Qt::AlignRight | Qt::AlignVCenter,
              name);
  }
  painter.translate(slope.pointAt(0.3));
  painter.rotate(-slope.angle());
  drawLabel(painter, {0, -4}, Qt::AlignHCenter | Qt::AlignBottom, content_.slopeName);
  painter.restore();
}

void RooflineChart::paintPoints(QPainter& painter) const {
  const Theme& theme = Theme::current();
  QList<double> ys;
  for (const Point& point : content_.points) ys << at(point.intensity, point.rate).y();
  ys = spreadLabels(ys, painter.fontMetrics().height());
  for (const Point& point : content_.points) {
    const QPointF centre = at(point.intensity, point.rate);
    const QPointF name(plotArea().right() + labelGap, ys.takeFirst());
    painter.setPen(QPen(point.chosen ? theme.text : theme.faint, 0.8));
    painter.drawLine(centre, name - QPointF(4, 0));
    painter.setFont(point.chosen ? smallBoldFont() : smallFont());
    painter.setPen(point.chosen ? theme.text : theme.muted);
    drawLabel(painter, name, Qt::AlignLeft | Qt::AlignVCenter, point.name);
    if (point.askedIntensity) {
      const QPointF asked = at(*point.askedIntensity, point.rate);
      painter.setPen(QPen(point.colour, 1, Qt::DotLine));
      if (point.chosen) painter.drawLine(asked, centre);
      painter.setPen(QPen(point.colour, point.chosen ? 2 : 1.2));
      painter.setBrush(theme.card);
      painter.drawEllipse(asked, 3.5, 3.5);
    }
    painter.setPen(QPen(point.chosen ? theme.text : theme.card, point.chosen ? 2 : 1));
    painter.setBrush(point.colour);
    painter.drawEllipse(centre, 5, 5);
  }
}

}  // namespace gpulab
