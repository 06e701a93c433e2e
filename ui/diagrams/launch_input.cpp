// LaunchDiagram's handling of the mouse and the keyboard.

#include <QApplication>
#include <QMouseEvent>

#include "gpu/required.h"
#include "ui/diagrams/launch_diagram.h"

namespace gpulab {

std::pair<Camera*, Qt::Orientations> LaunchDiagram::cameraAt(QPointF pixel) {
  const auto axes = [](bool isRow) {
    return isRow ? Qt::Orientations(Qt::Horizontal) : Qt::Horizontal | Qt::Vertical;
  };
  for (ArrayPane* pane : drawn_) {
    if (pane->camera.screenRect.contains(pixel)) return {&pane->camera, axes(pane->isOneRow())};
  }
  const bool onThreads = !captions_.empty() && threads_.camera.screenRect.contains(pixel);
  return {onThreads ? &threads_.camera : nullptr, axes(inStrips_)};
}

void LaunchDiagram::zoomAt(QPointF pixel, double factor) {
  constexpr double largestCell = 90;
  const auto [camera, axes] = cameraAt(pixel);
  if (!camera) return;
  camera->zoomBy(factor, pixel, largestCell, axes);
  update();
}

void LaunchDiagram::zoomBy(double factor) {
  if (captions_.empty()) return;
  zoomAt(threads_.camera.screenRect.center(), factor);
  for (const ArrayPane* pane : drawn_) zoomAt(pane->camera.screenRect.center(), factor);
  layOut();
}

void LaunchDiagram::wheelEvent(QWheelEvent* event) {
  zoomAt(event->position(), std::pow(1.25, event->angleDelta().y() / 120.0));
}

void LaunchDiagram::mousePressEvent(QMouseEvent* event) {
  pressedAt_ = draggedTo_ = event->position();
  wasDragged_ = false;
}

void LaunchDiagram::mouseMoveEvent(QMouseEvent* event) {
  wasDragged_ |=
      (event->position() - pressedAt_).manhattanLength() >= QApplication::startDragDistance();
  Camera* camera = cameraAt(pressedAt_).first;
  if (!wasDragged_ || !camera) return;
  camera->panBy(event->position() - std::exchange(draggedTo_, event->position()));
  update();
}

void LaunchDiagram::mouseReleaseEvent(QMouseEvent* event) {
  if (wasDragged_ || captions_.empty() || event->button() != Qt::LeftButton) return;
  for (const ArrayPane* pane : drawn_) {
    if (const auto element = pane->elementAt(event->position()))
      return Q_EMIT elementChosen(pane->index(), *element);
  }
  const debugger::Recording& recording = *scene_.recording;
  const std::optional<ThreadPane::Hit> hit = threads_.hitAt(event->position());
  if (!hit) return;
  if (hit->thread < 0 || !recording.holdsBlock(hit->block)) return Q_EMIT blockChosen(hit->block);
  Q_EMIT threadChosen(static_cast<int>(hit->block - recording.start.block) *
                          recording.threadsInBlock() +
                      hit->thread);
}

// At the top or bottom edge of an array, Up and Down move the cursor to the previous or next array.
void LaunchDiagram::moveCursor(int key) {
  const auto arrayOf = [this](const ArrayPane* pane) -> const debugger::RecordedArray& {
    return scene_.recording->arrays[pane->index()];
  };
  auto pane = std::ranges::find_if(drawn_, [&](const ArrayPane* each) {
    return cursor_ && arrayOf(each).address == cursor_->arrayAddress;
  });
  std::int64_t element = 0;
  if (pane == drawn_.end()) {
    pane = drawn_.begin();
  } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
    return Q_EMIT elementChosen((*pane)->index(), required(cursor_).element);
  } else {
    const std::int64_t from = required(cursor_).element;
    const bool isAcross = key == Qt::Key_Left || key == Qt::Key_Right;
    const int sign = key == Qt::Key_Left || key == Qt::Key_Up ? -1 : 1;
    element = from + sign * (isAcross ? 1 : (*pane)->columns());
    if (!isAcross && (element < 0 || element >= arrayOf(*pane).elements())) {
      element = from;
      pane =
          drawn_.begin() + (pane - drawn_.begin() + sign + std::ssize(drawn_)) % std::ssize(drawn_);
    }
  }
  element = std::max<std::int64_t>(0, std::min(element, arrayOf(*pane).elements() - 1));
  cursor_ = {arrayOf(*pane).address, element};
  (*pane)->reveal(element);
  setAccessibleDescription(arrayOf(*pane).nameOf(element) + ": " +
                           (*pane)->textOf(scene_, element));
  update();
}

void LaunchDiagram::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
    return zoomBy(key == Qt::Key_Minus ? 0.5 : 2);
  if (key == Qt::Key_0) return resetZoom();
  const bool isCursorKey =
      (key >= Qt::Key_Left && key <= Qt::Key_Down) || key == Qt::Key_Return || key == Qt::Key_Enter;
  isCursorKey && !drawn_.empty() ? moveCursor(key) : QWidget::keyPressEvent(event);
}

}  // namespace gpulab
