#include "ui/stage/notes_view.h"

#include <QEvent>
#include <QVBoxLayout>

#include "ui/lessons/player.h"
#include "ui/lessons/slide_text.h"
#include "ui/text/tr.h"

namespace gpulab {

NotesView::NotesView(const Player& player) : player_(player), notes_(new SlideText("notes")) {
  QVBoxLayout* column = makeCard(this);
  column->addLayout(makeRow({title_, time_}));
  column->addWidget(notes_, 1);
  column->addWidget(next_);
  column->addWidget(keys_);
  notes_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  notes_->installEventFilter(this);
  restartClock();
  tick_.start(1000);
  connect(&tick_, &QTimer::timeout, this, &Panel::markStale);
  connect(&player, &Player::changed, this, &Panel::markStale);
}

void NotesView::refresh() {
  setWindowTitle(Tr::tr("Speaker notes"));
  const Slide* slide = player_.slide();
  time_->setText(QTime(0, 0).addMSecs(clock_.elapsed()).toString("H:mm:ss"));
  keys_->setText(Tr::tr(
      "PgDn next · PgUp back · B blank · N notes · E edit · P parameters · F5 run · R recording · "
      "Ctrl+1…6 pages · Ctrl +/− zoom · F11 full screen · Esc leave"));
  const auto bare = [](QString title) {
    return title.remove(quotePattern()).remove('`').left(120);
  };
  title_->setText(slide ? QString("%1. ").arg(player_.index() + 1) + bare(slide->title)
                        : QString());
  const bool last = !slide || player_.index() + 1 == player_.lesson().slides.size();
  showText(next_,
           player_.hidesAnswer()    ? Tr::tr("Next: the answer")
           : player_.hasStepsLeft() ? Tr::tr("Next: a step on this slide")
           : last
               ? QString()
               : Tr::tr("Next: %1").arg(bare(player_.lesson().slides[player_.index() + 1].title)));
  notes_->setContent(slide ? SlideText::Content{slide->notes, player_.figures()}
                           : SlideText::Content());
  notes_->fit(notes_->size(), std::clamp(height() / 24.0, 16.0, 40.0));
}

bool NotesView::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() == QEvent::Resize) markStale();
  return Panel::eventFilter(watched, event);
}

}  // namespace gpulab
