// The drawing primitives of the live diagrams and the puzzles: text, boxes, cells, threads and
// arrows in the theme's colours, large enough for a projector.
#pragma once

#include <QMap>
#include <QPainter>

namespace gpulab {

// The whole numbers that say what a diagram shows, such as stride=2.
using DiagramSettings = QMap<QString, int>;

// How a shape is highlighted. Each has one colour, which is the same in every diagram. The order
// matters: where several apply to one cell, diagrams keep the last with std::max.
enum class Emphasis { Plain, Idle, Read, Written, Wasted, Right, Faulty };

class Canvas {
 public:
  enum class FontFace { Plain, Bold, Code };

  struct TextStyle {
    double pixels = 24;
    QColor colour{};  // If not set, the theme's text colour is used.
    FontFace face = FontFace::Plain;
    Qt::Alignment alignment = Qt::AlignCenter;
  };

  // An area that applies these settings when the pointer moves over it.
  struct Hotspot {
    QRectF area;
    DiagramSettings settings;
  };

  explicit Canvas(QPainter& painter);

  static QColor colourOf(Emphasis emphasis);

  // Draws one line of text, and shrinks the font if the line is wider than `area`.
  void text(const QRectF& area, const QString& text, const TextStyle& type);
  void box(const QRectF& area, Emphasis emphasis);
  void cell(const QRectF& area, const QString& text, Emphasis emphasis);
  void thread(QPointF centre, double radius, const QString& number, Emphasis emphasis);
  void arrow(QPointF from, QPointF to, Emphasis emphasis);
  // Draws one line of source code in a box.
  void code(const QRectF& area, const QString& line);

  void addHotspot(const QRectF& area, const DiagramSettings& settings) {
    hotspots_ << Hotspot{area, settings};
  }
  const QList<Hotspot>& hotspots() const { return hotspots_; }

 private:
  QPainter& painter_;
  QList<Hotspot> hotspots_;
};

// The layout of an array's cells, in rows of `columns`.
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
