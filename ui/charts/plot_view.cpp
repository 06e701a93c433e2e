#include "ui/charts/plot_view.h"

#include <QGraphicsLayout>
#include <QValueAxis>
#include <cmath>

#include "ui/style/theme.h"

namespace gpulab {

QList<double> PlotView::Scale::ticks() const {
  QList<double> values;
  if (step == 0) return values;
  for (auto i = std::llround(std::ceil(from / step - 1e-9)); i * step <= to + step * 1e-9; ++i)
    values << i * step;
  return values;
}

PlotView::Scale PlotView::Scale::withTwoTicks() const {
  Scale wider = *this;
  for (qsizetype count = ticks().size(); count < 2; ++count) {
    const double below = (std::ceil(wider.from / step - 1e-9) - 1) * step;
    const double above = (std::floor(wider.to / step + 1e-9) + 1) * step;
    if (wider.from - below <= above - wider.to) {
      wider.from = below;
    } else {
      wider.to = above;
    }
  }
  return wider;
}

PlotView::PlotView() : xAxis_(new QValueAxis(this)), yAxis_(new QValueAxis(this)) {
  setFrameShape(QFrame::NoFrame);
  setRenderHint(QPainter::Antialiasing);
  setViewportUpdateMode(FullViewportUpdate);
  setFocusPolicy(Qt::NoFocus);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  chart()->legend()->hide();
  chart()->setBackgroundVisible(false);
  chart()->setMargins({});
  chart()->layout()->setContentsMargins(0, 0, 0, 0);
  chart()->addAxis(xAxis_, Qt::AlignBottom);
  chart()->addAxis(yAxis_, Qt::AlignLeft);
  xAxis_->hide();
  yAxis_->hide();
}

double PlotView::roundStep(double span, double mostParts) {
  const double least = span / std::max(mostParts, 1.0);
  const double power = std::pow(10.0, std::floor(std::log10(least)));
  for (const int multiple : {1, 2, 5}) {
    if (multiple * power >= least) return multiple * power;
  }
  return 10 * power;
}

void PlotView::setScales(const Scale& x, const Scale& y) {
  x_ = x;
  y_ = y;
  xAxis_->setRange(x.from, x.to);
  yAxis_->setRange(y.from, y.to);
}

void PlotView::addSeries(QAbstractSeries* series) {
  chart()->addSeries(series);
  series->attachAxis(xAxis_);
  series->attachAxis(yAxis_);
}

void PlotView::setPlotMargins(const QMarginsF& margins) {
  area_ = QRectF(rect()).marginsRemoved(margins);
  area_.setSize(area_.size().expandedTo({1, 1}));
  chart()->setPlotArea(area_);
}

QPointF PlotView::pixelOf(double x, double y) const {
  return {std::lerp(area_.left(), area_.right(), (x - x_.from) / (x_.to - x_.from)),
          std::lerp(area_.bottom(), area_.top(), (y - y_.from) / (y_.to - y_.from))};
}

QFont PlotView::smallFont() const {
  QFont small = font();
  small.setPointSizeF(0.9 * small.pointSizeF());
  small.setWeight(QFont::Normal);
  return small;
}

QFont PlotView::smallBoldFont() const {
  QFont bold = smallFont();
  bold.setWeight(QFont::DemiBold);
  return bold;
}

void PlotView::drawLabel(QPainter& painter, QPointF anchor, Qt::Alignment alignment,
                         const QString& text) {
  painter.drawText(QRectF(anchor, QSizeF()), static_cast<int>(alignment) | Qt::TextDontClip, text);
}

QList<double> PlotView::spreadLabels(QList<double> wanted, double pitch) const {
  double y = -pitch / 2;
  for (qsizetype below = wanted.size(); double& each : wanted)
    each = y = std::max(y + pitch, std::min(each, area_.bottom() - pitch * --below));
  return wanted;
}

void PlotView::resizeEvent(QResizeEvent* event) {
  QChartView::resizeEvent(event);
  rebuild();
}

void PlotView::drawBackground(QPainter* painter, const QRectF& exposed) {
  const Theme& theme = Theme::current();
  painter->fillRect(exposed, theme.card);
  for (const double x : x_.ticks())
    painter->fillRect(QRectF(std::round(pixelOf(x, 0).x()), area_.top(), 1, area_.height()),
                      theme.line);
  for (const double y : y_.ticks())
    painter->fillRect(QRectF(area_.left(), std::round(pixelOf(0, y).y()), area_.width(), 1),
                      theme.line);
}

void PlotView::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
  painter->save();
  paintLabels(*painter);
  painter->restore();
}

}  // namespace gpulab
