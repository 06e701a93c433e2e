#include "ui/lessons/offscreen_lab.h"

#include "ui/lessons/player.h"
#include "ui/style/theme.h"

namespace gpulab {

void waitUntil(const std::function<bool()>& done, QEventLoop::ProcessEventsFlags flags) {
  QEventLoop loop;
  QTimer timer;
  QObject::connect(&timer, &QTimer::timeout, &loop, [&] {
    if (done()) loop.quit();
  });
  timer.start(15);
  loop.exec(flags);
}

void waitForPages(Lab& lab) {
  int quiet = 0;
  waitUntil(
      [&] {
        quiet = lab.simulations.busy() || lab.replays.busy() || lab.matrices.fetchingTiles() ||
                        lab.puzzle.busy()
                    ? 0
                    : quiet + 1;
        return quiet == 3;
      },
      QEventLoop::ExcludeUserInputEvents);
}

void showOffscreen(QWidget& widget, QSize size, Lab& lab) {
  widget.setAttribute(Qt::WA_DontShowOnScreen);
  widget.setAttribute(Qt::WA_QuitOnClose, false);
  widget.setStyleSheet(Theme::styleSheet());
  widget.resize(size);
  widget.show();
  waitForPages(lab);
}

OffscreenLab::OffscreenLab(const Hardware& hardware, const QString& device)
    : lab_(hardware, settings_) {
  waitUntil([this] { return lab_.devices.current() != nullptr; });
  lab_.devices.choose(device);
}

std::shared_ptr<OffscreenLab> makeCancellableOffscreenLab(const Hardware& hardware,
                                                          const QString& device, QObject& owner) {
  const auto kept = std::make_shared<OffscreenLab>(hardware, device);
  return {kept.get(), [kept, &owner](OffscreenLab*) {
            kept->lab().stop();
            kept->lab().simulations.cancelPending();
            auto* watcher = new QFutureWatcher<bool>(&owner);
            QObject::connect(watcher, &QFutureWatcherBase::finished, watcher,
                             [kept, watcher] { watcher->deleteLater(); });
            watcher->setFuture(kept->lab().whenWorkerIsFree());
          }};
}

void playThrough(Player& player, const SlideProgress& pace, const std::function<void()>& settled) {
  for (int index = 0; index < player.lesson().slides.size(); ++index) {
    player.go(index, Player::Answer::Revealed);
    bool wanted = true;
    waitUntil([&] { return !(wanted = wanted && pace(index)) || player.settled(); });
    if (!wanted || !player.settled()) throw Stopped();
    settled();
  }
}

}  // namespace gpulab
