#include "ui/style/panel.h"

#include <QEvent>

namespace gpulab {

void Panel::markStale() {
  if (std::exchange(stale_, true)) return;
  QMetaObject::invokeMethod(this, &Panel::refreshIfStale, Qt::QueuedConnection);
}

void Panel::refreshIfStale() {
  if (isVisible() && std::exchange(stale_, false)) refresh();
}

void Panel::showEvent(QShowEvent* event) {
  QFrame::showEvent(event);
  refreshIfStale();
}

void Panel::changeEvent(QEvent* event) {
  QFrame::changeEvent(event);
  if (event->type() == QEvent::LanguageChange || event->type() == QEvent::StyleChange) markStale();
}

}  // namespace gpulab
