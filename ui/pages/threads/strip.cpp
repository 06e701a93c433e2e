#include "ui/pages/threads/strip.h"

#include <QPainter>

#include "ui/pages/threads/narration.h"
#include "ui/style/theme.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

constexpr int captionHeight = 18, tallestBar = 22;
constexpr double plainHeight = 0.5;

}  // namespace

Strip::Strip() {
  setFixedHeight(captionHeight + tallestBar + 1);
  setMinimumWidth(5 * sim::warpSize);
}

void Strip::setCaption(const QString& caption) {
  setAccessibleName(caption);
  update();
}

void Strip::showLanes(const Trace::Event* event, int marked) {
  bars_ = {};
  marked_ = marked;
  if (!event) return setCaption(Tr::tr("Lanes"));
  const Theme& theme = Theme::current();
  sim::forEachLane(event->lanes, [&](int lane) { bars_[lane] = {plainHeight, theme.action}; });
  sim::forEachLane(event->others, [&](int lane) { bars_[lane] = {1, theme.heat}; });
  const int busy = std::popcount(event->lanes | event->others);
  setCaption(event->action == Trace::Action::Fault
                 ? Tr::tr("Lanes")
                 : Tr::tr("Lanes: %1 busy, %2 idle")
                       .arg(text::count(busy), text::count(sim::warpSize - busy)));
}

void Strip::showCost(const Trace::Event* event) {
  bars_ = {};
  if (!event || event->action == Trace::Action::Fault)
    return setCaption(Tr::tr("Sectors and banks"));
  if (event->cost == 0) return setCaption(Tr::tr("No memory access"));
  const Theme& theme = Theme::current();
  const int busiest = std::ranges::max(event->banks);
  for (int i = 0; i < sim::warpSize; ++i) {
    if (busiest == 0 && i < event->cost)
      bars_[i] = {plainHeight, i < event->fewest ? theme.action : theme.heat};
    if (const int words = event->banks[i]; words > 0)
      bars_[i] = {words / std::max(2.0, 1.0 * busiest), words > 1 ? theme.heat : theme.action};
  }
  setCaption(busiest == 0 ? Tr::tr("Sectors of 32 bytes: %1").arg(text::count(event->cost))
                          : Tr::tr("Words from each bank: up to %1").arg(text::count(busiest)));
}

void Strip::paintEvent(QPaintEvent*) {
  const Theme& theme = Theme::current();
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  QFont caption = font();
  caption.setWeight(QFont::DemiBold);
  caption.setPointSizeF(9);
  painter.setFont(caption);
  painter.setPen(theme.muted);
  painter.drawText(QRect(0, 0, width(), captionHeight), Qt::AlignTop,
                   painter.fontMetrics().elidedText(accessibleName(), Qt::ElideRight, width()));

  const int pitch = std::min(12, width() / sim::warpSize);
  for (int i = 0; i < sim::warpSize; ++i) {
    const Bar& bar = bars_[i];
    const double tall = std::max(2.0, std::round(bar.height * tallestBar));
    painter.setPen(i == marked_ ? QPen(theme.text, 2) : Qt::NoPen);
    painter.setBrush(bar.height > 0 ? bar.colour : theme.line);
    painter.drawRoundedRect(QRectF(1 + i * pitch, height() - 1 - tall, pitch - 2, tall), 1.5, 1.5);
  }
}

}  // namespace gpulab
