#include "ui/diagrams/live/canvas.h"

#include <QApplication>

#include "ui/diagrams/scene.h"
#include "ui/style/theme.h"

namespace gpulab {
namespace {

QColor fillOf(Emphasis emphasis) {
  const Theme& theme = Theme::current();
  switch (emphasis) {
    case Emphasis::Plain:
      return theme.card;
    case Emphasis::Idle:
      return theme.window;
    case Emphasis::Wasted:
      return theme.line;
    case Emphasis::Faulty:
      return blend(theme.card, theme.bad, 0.35);
    default:
      return blend(theme.card, Canvas::colourOf(emphasis), 0.17);
  }
}

}  // namespace

Canvas::Canvas(QPainter& painter) : painter_(painter) {
  painter.setRenderHint(QPainter::Antialiasing);
}

QColor Canvas::colourOf(Emphasis emphasis) {
  const Theme& theme = Theme::current();
  switch (emphasis) {
    case Emphasis::Plain:
      return theme.muted;
    case Emphasis::Read:
      return theme.accent;
    case Emphasis::Written:
      return theme.heat;
    case Emphasis::Right:
      return theme.good;
    case Emphasis::Faulty:
      return theme.bad;
    default:
      return theme.faint;
  }
}

void Canvas::text(const QRectF& area, const QString& text, const TextStyle& type) {
  QFont font = QApplication::font();
  if (type.face == FontFace::Code) font.setFamilies(Theme::fixedFamilies());
  font.setWeight(type.face == FontFace::Bold ? QFont::Bold : QFont::Normal);
  font.setHintingPreference(QFont::PreferNoHinting);
  font.setPixelSize(qRound(type.pixels));
  const double share = area.width() / QFontMetricsF(font).horizontalAdvance(text + ' ');
  if (share < 1) font.setPixelSize(std::max(1, static_cast<int>(share * type.pixels)));
  painter_.setFont(font);
  painter_.setPen(type.colour.isValid() ? type.colour : Theme::current().text);
  painter_.drawText(area, static_cast<int>(type.alignment | Qt::AlignVCenter) | Qt::TextDontClip,
                    text);
}

void Canvas::box(const QRectF& area, Emphasis emphasis) {
  const bool isQuiet =
      emphasis == Emphasis::Plain || emphasis == Emphasis::Idle || emphasis == Emphasis::Wasted;
  painter_.setPen(QPen(
      isQuiet ? Theme::current().faint : colourOf(emphasis), isQuiet ? 1.2 : 2.6,
      emphasis == Emphasis::Faulty || emphasis == Emphasis::Idle ? Qt::DashLine : Qt::SolidLine));
  painter_.setBrush(fillOf(emphasis));
  const double corner = std::min(9.0, std::min(area.width(), area.height()) / 6);
  painter_.drawRoundedRect(area, corner, corner);
}

void Canvas::cell(const QRectF& area, const QString& text, Emphasis emphasis) {
  box(area, emphasis);
  this->text(area, text,
             {.pixels = std::min(30.0, 0.66 * area.height()),
              .colour = emphasis == Emphasis::Idle ? Theme::current().muted : QColor(),
              .face = emphasis == Emphasis::Plain || emphasis == Emphasis::Idle ? FontFace::Plain
                                                                                : FontFace::Bold});
}

void Canvas::thread(QPointF centre, double radius, const QString& number, Emphasis emphasis) {
  const bool isIdle = emphasis == Emphasis::Idle;
  painter_.setPen(QPen(colourOf(emphasis), 1.5));
  painter_.setBrush(isIdle ? Theme::current().window : colourOf(emphasis));
  painter_.drawEllipse(centre, radius, radius);
  text({centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)}, number,
       {radius, isIdle ? Theme::current().muted : Theme::current().card, FontFace::Bold});
}

void Canvas::arrow(QPointF from, QPointF to, Emphasis emphasis) {
  const double width = emphasis == Emphasis::Plain ? 1.8 : 3;
  const QLineF back(to, from);
  const QPointF along = back.unitVector().p2() - to;
  const QPointF across(-along.y(), along.x());
  const QPointF neck = to + 4 * width * along;
  painter_.setPen(QPen(colourOf(emphasis), width));
  painter_.drawLine(from, neck);
  painter_.setPen(Qt::NoPen);
  painter_.setBrush(colourOf(emphasis));
  painter_.drawPolygon(QPolygonF({to, neck + 2.2 * width * across, neck - 2.2 * width * across}));
}

void Canvas::code(const QRectF& area, const QString& line) {
  box(area, Emphasis::Plain);
  text(area.adjusted(12, 0, -12, 0), line.trimmed(), {.pixels = 26, .face = FontFace::Code});
}

}  // namespace gpulab
