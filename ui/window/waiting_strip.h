// The strip that is shown until a remote machine answers. It has a Cancel button and the command's
// latest message, such as its place in a batch queue.
#pragma once

#include "ui/state/lab.h"
#include "ui/style/controls.h"
#include "ui/style/panel.h"
#include "ui/text/remotes.h"
#include "ui/text/tr.h"

namespace gpulab {

class WaitingStrip : public Panel {
 public:
  explicit WaitingStrip(Lab& lab) : lab_(lab) {
    setObjectName("waiting");
    setLayout(makeRow({text_, cancel_}));
    layout()->setContentsMargins(18, 6, 16, 6);
    cancel_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(cancel_, &QPushButton::clicked, this,
            [this] { lab_.devices.disconnectFrom(awaited()); });
    connect(&lab.devices.connections(), &Connections::changed, this, [this] {
      markStale();
      setVisible(!awaited().isEmpty());
    });
    hide();
  }

 protected:
  void refresh() override {
    const QString said =
        lab_.devices.connections().all().value(awaited()).recentOutput.section('\n', -1);
    text_->setText(text::waitingFor(awaited()) + "   " + said.left(200));
    cancel_->setText(Tr::tr("Cancel"));
  }

 private:
  QString awaited() const {
    const auto& all = lab_.devices.connections().all();
    const auto found = std::ranges::find_if(all, &Connections::Connection::waiting);
    return found == all.end() ? QString() : found.key();
  }

  Lab& lab_;
  QLabel* text_ = makeParagraph("", "waitingText");
  QPushButton* cancel_ = makeButton("", "stopWaiting");
};

}  // namespace gpulab
