#pragma once

#include <QTimer>

#include "ui/style/controls.h"

class QSlider;

namespace gpulab {

// Play, step and scrub through a number of positions.
class Transport : public QWidget {
  Q_OBJECT

 public:
  Transport();

  // Also takes up the current language and theme.
  void setPosition(int position, int length);
  void pause();

 Q_SIGNALS:
  void moved(int position);

 protected:
  void hideEvent(QHideEvent*) override { pause(); }

 private:
  void playOrPause();
  void label();

  QPushButton* first_ = makeButton("", "firstStep");
  QPushButton* back_ = makeButton("", "stepBack");
  QPushButton* play_ = makeButton("primary", "play");
  QPushButton* forward_ = makeButton("", "stepForward");
  QSlider* slider_;
  QTimer timer_;
};

}  // namespace gpulab
