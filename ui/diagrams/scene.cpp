#include "ui/diagrams/scene.h"

#include <QApplication>
#include <QPainter>

namespace gpulab {

bool Scene::isAtFault(int which) const {
  if (blamesThread && which == thread) return true;
  return recording->warpOf(which) == now().warp &&
         std::ranges::any_of(touches(), [&](const debugger::Touch& touch) {
           return sim::has(touch.faulty, recording->laneOf(which));
         });
}

QFont diagramFont(double points, QFont::Weight weight) {
  QFont font = QApplication::font();
  font.setPointSizeF(points);
  font.setWeight(weight);
  return font;
}

QColor blend(const QColor& from, const QColor& to, double share) {
  const auto between = [share](int a, int b) {
    return static_cast<int>(std::lround(a + (b - a) * share));
  };
  return {between(from.red(), to.red()), between(from.green(), to.green()),
          between(from.blue(), to.blue())};
}

// The font size is estimated from the number of characters, since measuring the text of thousands
// of cells would make stepping slow.
bool drawFitted(QPainter& painter, const QRectF& box, const QString& text, double points) {
  constexpr double letterWidth = 0.86, lineHeight = 1.5, smallest = 6;
  const QStringList lines = text.split('\n');
  const auto letters = static_cast<double>(std::ranges::max(lines, {}, &QString::size).size());
  const double fitting = std::min({points, (box.width() - 2) / letterWidth / std::max(1.0, letters),
                                   box.height() / lineHeight / static_cast<double>(lines.size())});
  if (fitting < smallest) return false;
  if (const double size = std::floor(2 * fitting) / 2; size != painter.font().pointSizeF())
    painter.setFont(diagramFont(size));
  painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
  return true;
}

}  // namespace gpulab
