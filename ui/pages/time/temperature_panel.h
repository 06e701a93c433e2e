// The GPU temperature panel. It shows the card's live readings or, without a card, a heat test from
// the report or from the built-in recordings.
#pragma once

#include <QVariantAnimation>

#include "gpu/results/report.h"
#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class Lab;
class TemperatureChart;

class TemperaturePanel : public Panel {
 public:
  explicit TemperaturePanel(Lab& lab);

 protected:
  void refresh() override;

 private:
  // The report whose heat test is on show, or null while the live readings are.
  const Report* loggedReport() const;
  void showLive();
  void showLiveNote();
  void showLog(const Report& report);
  void showReading(const Reading& reading, const Timeline& timeline);
  void pressHeatButton();

  Lab& lab_;
  std::optional<Report> recording_;
  QVariantAnimation replay_;
  QLabel* title_ = makeLabel("caption", "temperatureTitle");
  QLabel* degrees_ = makeLabel("figure", "degrees");
  QLabel* power_ = makeLabel("muted", "power");
  QLabel* limit_ = makeLabel("small", "slowdown");
  QLabel* note_ = makeParagraph("small", "heatNote");
  QPushButton* heat_ = makeButton("", "heatTest");
  QPushButton* command_ = makeButton("link", "smiCommand");
  TemperatureChart* chart_;
};

}  // namespace gpulab
