// The widget that paints a live diagram at its current settings, scaled to fit. Moving the pointer
// over one of its hotspots changes the settings.
#pragma once

#include <QWidget>

#include "ui/diagrams/live/diagram_kind.h"

namespace gpulab {

class DiagramPicture : public QWidget {
  Q_OBJECT
 public:
  // The size of the drawing and its caption together, before scaling.
  static constexpr QSize wholeSize{1200, 400};

  // Paints the drawing and its caption, for a page, a slide or a PDF alike. Returns the caption.
  static QString paintWhole(Canvas& canvas, const DiagramKind& kind, const Frame& frame);

  explicit DiagramPicture(const DiagramKind& kind);

  const DiagramSettings& settings() const { return frame_.settings; }
  void change(const DiagramSettings& some);
  // The centre of the hotspot that makes `change`, as last painted, in widget coordinates.
  QPoint hotspotCentre(const DiagramSettings& change) const;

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
