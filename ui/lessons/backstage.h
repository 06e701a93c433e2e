#pragma once

#include <QEventLoop>
#include <QTemporaryDir>
#include <QWidget>

#include "ui/state/lab.h"

namespace gpulab {

// Runs the event loop until then.
void waitUntil(const std::function<bool()>& done, QEventLoop::ProcessEventsFlags flags = {});

// A page asks for its simulations and tiles only as it is drawn, and is drawn again when they come.
void waitForPages(Lab& lab);
// Lays a widget out at that size, on no screen, and waits for its data.
void showUnseen(QWidget& widget, QSize size, Lab& lab);

// A lab that nobody sees, which neither reads nor changes the user's settings.
class Backstage {
 public:
  // Waits for the devices. Throws Error if that one is not among them; empty means the default.
  explicit Backstage(const Hardware& hardware, const QString& device = {});

  Lab& lab() { return lab_; }
  Settings& settings() { return settings_; }

 private:
  QTemporaryDir folder_;
  Settings settings_{folder_.path()};
  Lab lab_;
};

// For work that the window can cancel. Letting go of it stops its lab and never waits for that: the
// lab lives on, under `owner`, until its worker is free.
std::shared_ptr<Backstage> makeCancellableBackstage(const Hardware& hardware, const QString& device,
                                                    QObject& owner);

// Told how many slides are done, often. It returns false to stop the work, which throws Stopped.
using Pace = std::function<bool(int done)>;

class Player;
// Plays each slide with its answer shown, and calls `settled` once all has run.
void playThrough(Player& player, const Pace& pace, const std::function<void()>& settled);

}  // namespace gpulab
