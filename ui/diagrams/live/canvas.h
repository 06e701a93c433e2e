// The few large shapes that live diagrams and puzzles are drawn with.
#pragma once

#include <QMap>
#include <QPainter>

namespace gpulab {

// The whole numbers that say what a diagram shows, such as stride=2.
using DiagramSettings = QMap<QString, int>;

// A colour means the same in every diagram.
enum class Stress { Plain, Idle, Read, Written, Wasted, Right, Faulty };

class Canvas {
 public:
  enum class Face { Plain, Bold, Code };

  struct Type {
    double pixels = 24;
    QColor colour{};  // That of text, if it is not set.
    Face face = Face::Plain;
    Qt::Alignment alignment = Qt::AlignCenter;
  };

  // Pointing there changes these settings.
  struct Hotspot {
    QRectF area;
    DiagramSettings settings;
  };

  explicit Canvas(QPainter& painter);

  static QColor colourOf(Stress stress);

  // On one line, and smaller than asked for where it would not fit.
  void text(const QRectF& area, const QString& text, const Type& type);
  void box(const QRectF& area, Stress stress);
  void cell(const QRectF& area, const QString& text, Stress stress);
  void thread(QPointF centre, double radius, const QString& number, Stress stress);
  void arrow(QPointF from, QPointF to, Stress stress);
  // One line of source, on a card.
  void code(const QRectF& area, const QString& line);

  void addHotspot(const QRectF& area, const DiagramSettings& settings) {
    hotspots_ << Hotspot{area, settings};
  }
  const QList<Hotspot>& hotspots() const { return hotspots_; }

 private:
  QPainter& painter_;
  QList<Hotspot> hotspots_;
};

// Where the elements of an array stand.
struct Grid {
  QRectF at(qint64 index) const {
    const qint64 row = index / columns;
    return QRectF(origin + QPointF(static_cast<double>(index % columns) * pitch.width(),
                                   static_cast<double>(row) * pitch.height()),
                  pitch)
        .adjusted(2, 2, -2, -2);
  }

  QPointF origin;
  QSizeF pitch;
  int columns;
};

inline QPointF topOf(const QRectF& box) { return {box.center().x(), box.top()}; }
inline QPointF bottomOf(const QRectF& box) { return {box.center().x(), box.bottom()}; }

}  // namespace gpulab
