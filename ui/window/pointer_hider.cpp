#include "ui/window/pointer_hider.h"

#include <QCursor>
#include <QGuiApplication>
#include <QMouseEvent>
#include <utility>

namespace gpulab {

// Both the cursor and the filter are the application's, since editors and diagrams set cursors of
// their own, and the pointer must also come back over a dialog or the notes.
PointerHider::PointerHider() {
  resting_.setSingleShot(true);
  connect(&resting_, &QTimer::timeout, this, [this] {
    // A window behind a dialog gets no moves, so the pointer would not come back over it.
    if (QGuiApplication::modalWindow()) return;
    hidden_ = true;
    QGuiApplication::setOverrideCursor(Qt::BlankCursor);
  });
  resting_.start(std::chrono::seconds(3));
  QCoreApplication::instance()->installEventFilter(this);
}

PointerHider::~PointerHider() { reveal(); }

void PointerHider::reveal() {
  if (std::exchange(hidden_, false)) QGuiApplication::restoreOverrideCursor();
}

bool PointerHider::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() == QEvent::WindowBlocked) reveal();
  // Only windows get the real moves. A zoomed page makes up others when its content changes.
  if (event->type() == QEvent::MouseMove && watched->isWindowType()) {
    const QPointF position = static_cast<QMouseEvent*>(event)->globalPosition();
    if (std::exchange(lastSeenAt_, position) != position) {
      reveal();
      resting_.start();
    }
  }
  return QObject::eventFilter(watched, event);
}

}  // namespace gpulab
