#pragma once

#include "ui/style/controls.h"
#include "ui/style/panel.h"
#include "ui/text/tr.h"

namespace gpulab {

// A strip that offers the tour, and goes away once either button is pressed.
class TourOffer : public Panel {
 public:
  TourOffer() {
    setObjectName("tourOffer");
    setLayout(makeRow({text_, accept, decline}));
    layout()->setContentsMargins(18, 6, 16, 6);
    for (QPushButton* button : {accept, decline})
      connect(button, &QPushButton::clicked, this, &QWidget::hide);
    hide();
  }

  QPushButton* const accept = makeButton("primary", "takeTour");
  QPushButton* const decline = makeButton("", "skipTour");

 protected:
  void refresh() override {
    text_->setText(
        Tr::tr("New here? A three-minute tour shows what GPU Lab can do, with or without a GPU."));
    accept->setText(Tr::tr("Take the tour"));
    decline->setText(Tr::tr("Not now"));
  }

 private:
  QLabel* text_ = makeParagraph("");
};

}  // namespace gpulab
