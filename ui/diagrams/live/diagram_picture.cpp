#include "ui/diagrams/live/diagram_picture.h"

#include <QMouseEvent>

namespace gpulab {

QString DiagramPicture::paintWhole(Canvas& canvas, const DiagramKind& kind, const Frame& frame) {
  QString sentence = kind.paint(canvas, frame);
  canvas.text({0, DiagramKind::height + 4, DiagramKind::width,
               wholeSize.height() - DiagramKind::height - 4},
              sentence, {.pixels = 25, .face = Canvas::FontFace::Bold});
  return sentence;
}

DiagramPicture::DiagramPicture(const DiagramKind& kind)
    : kind_(kind), frame_(kind.frameAt(kind.initialSettings())) {
  setObjectName("diagramPicture");
  setMouseTracking(true);
  setMinimumSize(wholeSize / 4);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void DiagramPicture::change(const DiagramSettings& some) {
  DiagramSettings wanted = settings();
  wanted.insert(some);
  if (wanted == settings()) return;
  frame_ = kind_.frameAt(wanted);
  update();
  Q_EMIT changed();
}

QPoint DiagramPicture::hotspotCentre(const DiagramSettings& change) const {
  const auto found = std::ranges::find(hotspots_, change, &Canvas::Hotspot::settings);
  return found == hotspots_.end() ? QPoint() : toWidget().map(found->area.center()).toPoint();
}

// Scales and centres the drawing, with a margin so that its outermost lines are not clipped.
QTransform DiagramPicture::toWidget() const {
  const double scale =
      std::min((width() - 4.0) / wholeSize.width(), 1.0 * height() / wholeSize.height());
  return QTransform::fromTranslate((width() - scale * wholeSize.width()) / 2,
                                   (height() - scale * wholeSize.height()) / 2)
      .scale(scale, scale);
}

void DiagramPicture::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  painter.setTransform(toWidget(), true);
  Canvas canvas(painter);
  setAccessibleName(translated(kind_.title));
  setAccessibleDescription(paintWhole(canvas, kind_, frame_));
  hotspots_ = canvas.hotspots();
}

void DiagramPicture::mouseMoveEvent(QMouseEvent* event) {
  const QPointF pointer = toWidget().inverted().map(event->position());
  for (const Canvas::Hotspot& hotspot : std::as_const(hotspots_)) {
    if (hotspot.area.contains(pointer)) return change(hotspot.settings);
  }
}

}  // namespace gpulab
