#include "ui/diagrams/bar_strip.h"

#include <QPainter>

#include "ui/style/theme.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

constexpr int captionHeight = 18, tallestBar = 22;
constexpr double plainHeight = 0.5;

}  // namespace

BarStrip::BarStrip() {
  setFixedHeight(captionHeight + tallestBar + 1);
  setMinimumWidth(5 * sim::warpSize);
}

void BarStrip::setCaption(const QString& caption) {
  setAccessibleName(caption);
  update();
}

void BarStrip::showLanes(sim::Mask busy, sim::Mask faulty, int marked) {
  const Theme& theme = Theme::current();
  bars_ = {};
  marked_ = marked;
  sim::forEachLane(busy, [&](int lane) { bars_[lane] = {plainHeight, theme.action}; });
  sim::forEachLane(faulty, [&](int lane) { bars_[lane] = {1, theme.heat}; });
  const int count = std::popcount(busy);
  setCaption(Tr::tr("Lanes: %1 busy, %2 idle")
                 .arg(text::count(count), text::count(sim::warpSize - count)));
}

void BarStrip::showCost(const std::optional<debugger::MemoryCost>& found) {
  bars_ = {};
  if (!found) return setCaption(Tr::tr("No memory access"));
  const Theme& theme = Theme::current();
  const auto [actual, fewest] = found->cost;
  const int busiest = std::ranges::max(found->banks);
  for (int i = 0; i < sim::warpSize; ++i) {
    if (!found->inShared && i < actual)
      bars_[i] = {plainHeight, i < fewest ? theme.action : theme.heat};
    if (const int words = found->banks[i]; words > 0)
      bars_[i] = {words / std::max(2.0, 1.0 * busiest), words > 1 ? theme.heat : theme.action};
  }
  setCaption(found->inShared ? Tr::tr("Words from each bank: up to %1").arg(text::count(busiest))
                             : Tr::tr("Sectors of 32 bytes: %1").arg(text::count(actual)));
}

void BarStrip::paintEvent(QPaintEvent*) {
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
