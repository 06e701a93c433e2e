#include "ui/style/panel.h"

#include <QEvent>

namespace gpulab {

void Panel::markStale() {
  stale_ = !isVisible();
  if (!stale_) refresh();
}

void Panel::showEvent(QShowEvent* event) {
  QFrame::showEvent(event);
  if (std::exchange(stale_, false)) refresh();
}

void Panel::changeEvent(QEvent* event) {
  QFrame::changeEvent(event);
  if (event->type() != QEvent::LanguageChange && event->type() != QEvent::StyleChange) return;
  // Later, because Qt is still walking the children that a refresh may replace.
  QMetaObject::invokeMethod(this, [this] { markStale(); }, Qt::QueuedConnection);
}

}  // namespace gpulab
