#include "ui/stage/corner.h"

#include "gpu/results/recordings.h"
#include "ui/lessons/player.h"
#include "ui/state/lab.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"

namespace gpulab {

Corner::Corner(const Lab& lab, const Player& player) : lab_(lab), player_(player) {
  if (const auto test = recordings::heatTest())
    recordedPeak_ = std::ranges::max(test->heat->timeline.readings, {}, &Reading::celsius).celsius;
  setLayout(makeRow({back, number_, forward, leave, degrees_}, 4));
  back->setText("‹");
  forward->setText("›");
  leave->setText("×");
  connect(&player, &Player::changed, this, &Panel::markStale);
  connect(&lab.devices.monitor(), &Monitor::changed, this, &Panel::markStale);
}

void Corner::refresh() {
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
  degrees_->setText(temperature());
}

QString Corner::temperature() const {
  if (lab_.devices.current() && !lab_.devices.current()->isGpu() && recordedPeak_)
    return Tr::tr("Recorded peak") + " " + text::celsius(*recordedPeak_);
  const QList<Reading>& readings = lab_.devices.monitor().timeline().readings;
  const bool read = !readings.isEmpty() && readings.last().celsius;
  return "GPU " + (read ? text::celsius(*readings.last().celsius) : text::noValue + QString(" °C"));
}

}  // namespace gpulab
