// The speaker's view: the slide's notes, what the next key press shows, a clock, and the keys.
#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class Player;
class SlideText;

class NotesView : public Panel {
 public:
  explicit NotesView(const Player& player);

  void restartClock() { clock_.start(); }

 protected:
  void refresh() override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  const Player& player_;
  QLabel* title_ = makeParagraph("headline", "notesTitle");
  QLabel* time_ = makeLabel("headline", "notesClock");
  QLabel* next_ = makeParagraph("title", "notesNext");
  QLabel* keys_ = makeParagraph("muted");
  SlideText* notes_;
  QElapsedTimer clock_;
  QTimer tick_;
};

}  // namespace gpulab
