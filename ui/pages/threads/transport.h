#pragma once

#include <QTimer>

#include "ui/style/controls.h"

class QSlider;

namespace gpulab {

class Debugger;

// Steps, plays and scrubs a debugger.
class Transport : public QWidget {
 public:
  // Where the debugger has buttons of its own, only Play and the slider are wanted.
  enum class Buttons { All, PlayOnly };

  Transport(Debugger& debugger, Buttons buttons);

  // Also takes up the current language and theme.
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
