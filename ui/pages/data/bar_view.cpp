#include "ui/pages/data/bar_view.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include "ui/style/controls.h"
#include "ui/style/theme.h"

namespace gpulab {

void BarView::setBars(const QList<Bar>& bars, double top, const QString& topLabel) {
  bars_ = bars;
  top_ = top > 0 ? top : 1;
  topLabel_ = topLabel;
  update();
}

QRectF BarView::area() const {
  return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance(topLabel_) + 4, 7, 0, -17);
}

void BarView::paintEvent(QPaintEvent*) {
  if (bars_.isEmpty()) return;
  const Theme& theme = Theme::current();
  QPainter painter(this);
  QFont small = font();
  small.setPointSizeF(8.5);
  painter.setFont(small);
  painter.setPen(theme.muted);
  const QRectF plot = area();
  painter.drawText(QRectF(0, 0, plot.left() - 5, 14), Qt::AlignRight | Qt::AlignVCenter, topLabel_);
  for (const double y : {plot.top(), plot.bottom()})
    painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), theme.line);

  const double pitch = plot.width() / bars_.size();
  const auto heightOf = [&](double value) {
    return value > 0 ? std::clamp(value / top_ * plot.height(), 2.0, plot.height()) : 0;
  };
  for (int i = 0; const Bar& bar : std::as_const(bars_)) {
    const double left = std::round(plot.left() + i * pitch);
    const double wide = std::round(plot.left() + ++i * pitch) - left - (pitch >= 5 ? 1 : 0);
    for (const auto& [value, colour] :
         {std::pair(bar.value + bar.wasted, theme.wasted), std::pair(bar.value, bar.colour)})
      painter.fillRect(QRectF(left, plot.bottom() - heightOf(value), wide, heightOf(value)),
                       colour);

    const double text = painter.fontMetrics().horizontalAdvance(bar.label);
    painter.drawText(
        QPointF(std::max(0.0, std::min(left + (wide - text) / 2, width() - text)), height() - 3),
        bar.label);
  }
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(theme.text, 2));
  for (int i = 0; i < bars_.size(); ++i) {
    const double x = std::min(plot.left() + (i + 0.5) * pitch, width() - 6.0);
    if (bars_[i].marked)
      painter.drawEllipse(QPointF(x, plot.bottom() - heightOf(bars_[i].value)), 5, 5);
  }
}

bool BarView::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QWidget::event(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  const double place = (help->x() - area().left()) / area().width() * bars_.size();
  const QString details =
      place >= 0 && place < bars_.size() ? bars_[static_cast<int>(place)].details : "";
  QToolTip::showText(help->globalPos(), details.isEmpty() ? details : asToolTip(details), this);
  return true;
}

}  // namespace gpulab
