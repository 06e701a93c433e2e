// One moment of a live diagram, scaled to its room. Pointing at a part of it may choose that part.
#pragma once

#include <QWidget>

#include "ui/diagrams/live/diagram_kind.h"

namespace gpulab {

class DiagramPicture : public QWidget {
  Q_OBJECT
 public:
  // With the sentence below the drawing.
  static constexpr QSize wholeSize{1200, 400};

  // For a page, a slide and a PDF alike. Returns the sentence.
  static QString paintWhole(Canvas& canvas, const DiagramKind& kind, const Frame& frame);

  explicit DiagramPicture(const DiagramKind& kind);

  const DiagramSettings& settings() const { return frame_.settings; }
  void change(const DiagramSettings& some);
  // Where pointing makes that change, as it was last drawn.
  QPoint placeOf(const DiagramSettings& change) const;

 Q_SIGNALS:
  void changed();

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

 private:
  QTransform toWidget() const;

  const DiagramKind& kind_;
  Frame frame_;
  QList<Canvas::Hotspot> hotspots_;
};

}  // namespace gpulab
