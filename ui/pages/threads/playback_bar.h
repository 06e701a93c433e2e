// The debugger's playback controls: buttons to step and play, and a slider over the recording.
#pragma once

#include <QTimer>

#include "ui/style/controls.h"

class QSlider;

namespace gpulab {

class Debugger;

class PlaybackBar : public QWidget {
 public:
  // PlayOnly keeps just Play and the slider, for a page that has its own step buttons.
  enum class Buttons { All, PlayOnly };

  PlaybackBar(Debugger& debugger, Buttons buttons);

  // Updates the slider from the debugger, and the buttons for the current language and theme.
  void refresh();
  void pause();

 protected:
  void hideEvent(QHideEvent*) override { pause(); }

 private:
  void playOrPause();
  void label();

  Debugger& debugger_;
  QPushButton* first_ = makeButton("", "firstStep");
  QPushButton* back_ = makeButton("", "stepBack");
  QPushButton* play_ = makeButton("primary", "play");
  QPushButton* forward_ = makeButton("", "stepForward");
  QSlider* slider_;
  QTimer timer_;
};

}  // namespace gpulab
