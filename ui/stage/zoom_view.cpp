#include "ui/stage/zoom_view.h"

#include <QCoreApplication>
#include <QGraphicsProxyWidget>
#include <QKeyEvent>
#include <QVBoxLayout>

#include "ui/style/theme.h"

namespace gpulab {

ZoomView::ZoomView(QWidget* content, QSize natural) : natural_(natural) {
  setScene(new QGraphicsScene(this));
  setObjectName("zoomed");
  setFrameShape(QFrame::NoFrame);
  setAlignment(Qt::AlignLeft | Qt::AlignTop);
  setRenderHint(QPainter::Antialiasing);
  setViewportUpdateMode(FullViewportUpdate);
  setAcceptDrops(false);
  viewport()->setAcceptDrops(false);
  root_->setAttribute(Qt::WA_TranslucentBackground);
  root_->setStyleSheet(Theme::styleSheet());
  auto* column = new QVBoxLayout(root_);
  column->setContentsMargins({});
  column->setSizeConstraint(QLayout::SetNoConstraint);
  column->addWidget(content);
  proxy_ = scene()->addWidget(root_);
  root_->installEventFilter(this);
}

void ZoomView::setScales(double most, double zoom) {
  most_ = most;
  zoom_ = zoom;
  fit();
}

void ZoomView::focusContent() {
  setFocus();
  proxy_->setFocus(Qt::TabFocusReason);
}

void ZoomView::focusChild(const QString& name) {
  focusContent();
  if (auto* child = root_->findChild<QWidget*>(name)) child->setFocus();
}

QSize ZoomView::leastAt(int width) const {
  const QLayout& layout = *root_->layout();
  const QSize least = layout.totalMinimumSize();
  return {
      least.width(),
      std::max(least.height(), layout.totalMinimumHeightForWidth(std::max(width, least.width())))};
}

void ZoomView::fit() {
  const QSizeF room = size();
  const auto laidOutAt = [&](double scale) {
    return QSize(room.width() / scale, room.height() / scale);
  };
  const auto fits = [&](QSize size) { return size.expandedTo(leastAt(size.width())) == size; };
  double scale = std::max(
      0.3, std::min({room.width() / natural_.width(), room.height() / natural_.height(), most_}));
  while (scale > 0.3 && !fits(laidOutAt(scale))) scale *= 0.96;
  scale *= zoom_;
  // The user's zoom can make the content larger than the view, which then needs scroll bars.
  const QSize size = laidOutAt(scale).expandedTo(leastAt(laidOutAt(scale).width()));
  const Qt::ScrollBarPolicy bars =
      size == laidOutAt(scale) ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded;
  setHorizontalScrollBarPolicy(bars);
  setVerticalScrollBarPolicy(bars);
  proxy_->setMinimumSize(size);
  proxy_->setMaximumSize(size);
  proxy_->resize(size);
  setSceneRect({{}, size});
  setTransform(QTransform::fromScale(scale, scale));
}

bool ZoomView::event(QEvent* event) {
  if (event->type() == QEvent::StyleChange && root_->styleSheet() != Theme::styleSheet())
    root_->setStyleSheet(Theme::styleSheet());
  // Hiding the view does not hide the embedded widget, which would go on acting as if visible.
  if (!event->spontaneous() && (event->type() == QEvent::Show || event->type() == QEvent::Hide))
    proxy_->setVisible(event->type() == QEvent::Show);
  // A clicker's PgUp and PgDn must reach the stage's shortcuts even when an editor has the focus.
  if (event->type() == QEvent::ShortcutOverride) {
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key == Qt::Key_PageDown || key == Qt::Key_PageUp) return false;
  }
  return QGraphicsView::event(event);
}

bool ZoomView::eventFilter(QObject* watched, QEvent* event) {
  if (watched == root_ && event->type() == QEvent::LayoutRequest) fit();
  return QGraphicsView::eventFilter(watched, event);
}

void ZoomView::resizeEvent(QResizeEvent* event) {
  QGraphicsView::resizeEvent(event);
  fit();
}

// Bypasses QGraphicsView's scrolling, so that arrow keys that the page ignores turn the slide.
void ZoomView::keyPressEvent(QKeyEvent* event) { QCoreApplication::sendEvent(scene(), event); }

}  // namespace gpulab
