#include "ui/stage/slide_controls.h"

#include "ui/lessons/player.h"
#include "ui/state/lab.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"

namespace gpulab {

SlideControls::SlideControls(const Lab& lab, const Player& player) : lab_(lab), player_(player) {
  setLayout(makeRow({back, number_, forward, leave, degrees_}, 4));
  back->setText("‹");
  forward->setText("›");
  leave->setText("×");
  connect(&player, &Player::changed, this, &Panel::markStale);
  connect(&lab.devices.monitor(), &Monitor::changed, this, &Panel::markStale);
}

void SlideControls::refresh() {
  for (const auto& [button, name] : {std::pair(back, Tr::tr("Previous") + " (PgUp)"),
                                     {forward, Tr::tr("Next") + " (PgDn)"},
                                     {leave, Tr::tr("Close") + " (Esc)"}}) {
    button->setAccessibleName(name);
    button->setToolTip(name);
  }
  number_->setText(
      player_.slide()
          ? QString("%1 / %2").arg(player_.index() + 1).arg(player_.lesson().slides.size())
          : QString());
  showText(degrees_, temperature());
}

QString SlideControls::temperature() const {
  const QList<Reading>& readings = lab_.devices.monitor().timeline().readings;
  if (readings.isEmpty()) return {};
  const auto& celsius = readings.last().celsius;
  return celsius ? "GPU " + text::celsius(*celsius) : QString();
}

}  // namespace gpulab
