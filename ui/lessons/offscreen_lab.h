// Runs experiments and lessons off-screen, for exports, screenshots and the doctor: a private Lab,
// and helpers that spin the event loop until its work is done.
#pragma once

#include <QEventLoop>
#include <QTemporaryDir>
#include <QWidget>

#include "ui/state/lab.h"

namespace gpulab {

// Runs a nested event loop until `done`, which is polled, returns true.
void waitUntil(const std::function<bool()>& done, QEventLoop::ProcessEventsFlags flags = {});

// Waits until the lab has been idle for several polls in a row. One is not enough: a page asks for
// its simulations and tiles only as it is drawn, and may ask for more when they arrive.
void waitForPages(Lab& lab);
// Lays a widget out off-screen at that size, and waits for its data.
void showOffscreen(QWidget& widget, QSize size, Lab& lab);

// A lab that nobody sees, which neither reads nor changes the user's settings.
class OffscreenLab {
 public:
  // Waits for the device list, and chooses `device`, or the default if that is empty. Throws Error
  // if there is no such device.
  explicit OffscreenLab(const Hardware& hardware, const QString& device = {});

  Lab& lab() { return lab_; }
  Settings& settings() { return settings_; }

 private:
  QTemporaryDir folder_;
  Settings settings_{folder_.path()};
  Lab lab_;
};

// An OffscreenLab for work that the user can cancel. Releasing the pointer stops the lab without
// blocking the GUI thread: the lab stays alive, under `owner`, until its worker is free.
std::shared_ptr<OffscreenLab> makeCancellableOffscreenLab(const Hardware& hardware,
                                                          const QString& device, QObject& owner);

// A progress callback, polled with the number of finished slides. If it returns false, the work
// throws Stopped.
using SlideProgress = std::function<bool(int done)>;

class Player;
// Plays each slide with its answer shown, and calls `settled` for it once its runs have finished.
void playThrough(Player& player, const SlideProgress& pace, const std::function<void()>& settled);

}  // namespace gpulab
