#include "ui/charts/scaling_chart.h"

#include <QLineSeries>
#include <algorithm>
#include <cmath>
#include <map>

#include "ui/style/theme.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

constexpr double leader = 30;

// A parameter may be 0, which has no logarithm, so it is drawn just left of 1.
double logPosition(double x) { return std::log10(std::max(x, 0.5)); }

// `shape` cycles through a circle, a triangle, a square and an inverted triangle.
void paintMarker(QPainter& painter, QPointF centre, int shape) {
  constexpr double radius = 3.4;
  if (shape % 4 == 0) return painter.drawEllipse(centre, radius - 0.6, radius - 0.6);
  if (shape % 4 == 2) return painter.drawRect(QRectF(centre - QPointF(2.6, 2.6), QSizeF(5.2, 5.2)));
  const double up = shape % 4 == 1 ? radius : -radius;
  painter.drawPolygon(
      QPolygonF({{0, -up}, {radius, 0.7 * up}, {-radius, 0.7 * up}}).translated(centre));
}

}  // namespace

void ScalingChart::setContent(const Content& content) {
  content_ = content;
  rebuild();
}

QPointF ScalingChart::at(double x, double y) const {
  return pixelOf(logPosition(x), std::log10(y));
}

void ScalingChart::rebuild() {
  double names = 0;
  QList<double> ys;
  for (const Curve& curve : std::as_const(content_.curves)) {
    if (!curve.overlaid)
      names = std::max(names, QFontMetricsF(smallFont()).horizontalAdvance(curve.name));
    for (const Curve::Point& point : curve.points)
      ys << std::log10(point.low) << std::log10(point.high);
  }
  setPlotMargins({62, 24, leader + names + 8, 40});
  if (ys.isEmpty() || content_.xs.isEmpty()) {
    setScales({}, {});
  } else {
    const auto [left, right] = std::ranges::minmax(content_.xs);
    const auto [least, most] = std::ranges::minmax(ys);
    const double bottom = std::floor(least - 0.01);
    const double top = std::max(bottom + 1, most + 0.15);
    setScales({logPosition(left) - 0.05, logPosition(right) + 0.05},
              {bottom, top, std::max(1.0, roundStep(top - bottom, plotArea().height() / 30))});
  }

  while (lines_.size() < content_.curves.size()) addSeries(lines_.emplace_back(new QLineSeries));
  for (qsizetype i = 0; i < lines_.size(); ++i) {
    const Curve curve = content_.curves.value(i);
    QList<QPointF> points;
    for (const Curve::Point& point : curve.points)
      points << QPointF(logPosition(point.x), std::log10(point.y));
    lines_[i]->setPen(
        QPen(curve.colour, curve.overlaid ? 1.5 : 2.2, curve.style, Qt::RoundCap, Qt::RoundJoin));
    lines_[i]->replace(points);
  }
  viewport()->update();
}

void ScalingChart::paintLabels(QPainter& painter) {
  if (yScale().step == 0) return;
  painter.setFont(smallFont());
  paintAxes(painter);
  for (const Curve& curve : std::as_const(content_.curves)) {
    painter.setPen(QPen(curve.colour, 1.5));
    painter.setBrush(curve.overlaid ? Theme::current().card : curve.colour);
    for (const Curve::Point& point : curve.points) {
      painter.drawLine(at(point.x, point.low), at(point.x, point.high));
      paintMarker(painter, at(point.x, point.y), curve.marker);
    }
  }
  paintNames(painter);
  paintMarks(painter);
}

void ScalingChart::paintAxes(QPainter& painter) const {
  const QRectF area = plotArea();
  painter.setPen(Theme::current().muted);
  for (const double power : yScale().ticks()) {
    drawLabel(painter, {area.left() - 6, pixelOf(0, power).y()}, Qt::AlignRight | Qt::AlignVCenter,
              content_.yText(std::pow(10.0, power)));
  }
  double free = 0;
  for (const double x : content_.xs) {
    const QString text = text::shortCount(static_cast<qint64>(x));
    const double middle = at(x, 1).x();
    const double half = painter.fontMetrics().horizontalAdvance(text) / 2.0;
    if (middle - half < free) continue;
    drawLabel(painter, {middle, area.bottom() + 5}, Qt::AlignHCenter | Qt::AlignTop, text);
    free = middle + half + 8;
  }
  drawLabel(painter, {area.center().x(), height() - 1.0}, Qt::AlignHCenter | Qt::AlignBottom,
            content_.xTitle);
  drawLabel(painter, {0, 0}, Qt::AlignLeft | Qt::AlignTop,
            content_.yTitle + " · " + Tr::tr("both axes are logarithmic"));
}

// Each line turns at its foot and runs under its own label, which shows whose label that is.
void ScalingChart::paintMarks(QPainter& painter) const {
  const QRectF area = plotArea();
  painter.setFont(smallBoldFont());
  painter.setPen(QPen(Theme::current().good, 1.2));
  double y = area.bottom() - 3;
  for (const auto& [value, text] : content_.marks) {
    const double x = at(value, 1).x();
    const double length = 6 + painter.fontMetrics().horizontalAdvance(text);
    const bool meetsAnother = std::ranges::any_of(content_.marks, [&](const auto& other) {
      const double distance = at(other.first, 1).x() - x;
      return distance > 0 && distance < length + 20;
    });
    const bool prefersLeft = meetsAnother && x - length > area.left();
    const bool onRight = x + length < area.right() && !prefersLeft;
    painter.drawLine(QPointF(x, area.top()), QPointF(x, y + 1));
    painter.drawLine(QPointF(x, y + 1), QPointF(onRight ? x + length : x - length, y + 1));
    drawLabel(painter, {onRight ? x + 6 : x - 6, y},
              (onRight ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignBottom, text);
    y -= painter.fontMetrics().height() + 2;
  }
}

// Names are stacked in the order of the curves' ends, and a leader line joins each to its curve, so
// that the chart can be read without colour.
void ScalingChart::paintNames(QPainter& painter) const {
  std::multimap<double, const Curve*> byHeight;
  const auto endOf = [this](const Curve& curve) {
    return at(curve.points.last().x, curve.points.last().y);
  };
  for (const Curve& curve : content_.curves) {
    if (!curve.overlaid) byHeight.emplace(endOf(curve).y(), &curve);
  }
  const QRectF area = plotArea();
  QList<double> ys;
  for (const auto& [wanted, curve] : byHeight) ys << wanted;
  ys = spreadLabels(ys, painter.fontMetrics().height() + 1);
  for (const auto& [wanted, curve] : byHeight) {
    const double y = ys.takeFirst();
    QColor faint = curve->colour;
    faint.setAlphaF(0.45F);
    // A curve that ends early gets a dotted grey leader, since a coloured one would look like data.
    const bool whole = curve->points.last().x == content_.xs.last();
    painter.setPen(whole ? QPen(faint, 0.8) : QPen(Theme::current().faint, 0.8, Qt::DotLine));
    painter.drawLine(endOf(*curve), {area.right() + leader - 14, y});
    painter.setPen(QPen(curve->colour, 1.5));
    painter.setBrush(curve->colour);
    paintMarker(painter, {area.right() + leader - 9, y}, curve->marker);
    painter.setPen(Theme::current().text);
    drawLabel(painter, {area.right() + leader, y}, Qt::AlignLeft | Qt::AlignVCenter, curve->name);
  }
}

}  // namespace gpulab
