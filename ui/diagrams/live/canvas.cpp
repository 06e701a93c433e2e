#include "ui/diagrams/live/canvas.h"

#include <QApplication>

#include "ui/diagrams/scene.h"
#include "ui/style/theme.h"

namespace gpulab {
namespace {

QColor fillOf(Stress stress) {
  const Theme& theme = Theme::current();
  switch (stress) {
    case Stress::Plain:
      return theme.card;
    case Stress::Idle:
      return theme.window;
    case Stress::Wasted:
      return theme.line;
    case Stress::Faulty:
      return blend(theme.card, theme.bad, 0.35);
    default:
      return blend(theme.card, Canvas::colourOf(stress), 0.17);
  }
}

}  // namespace

Canvas::Canvas(QPainter& painter) : painter_(painter) {
  painter.setRenderHint(QPainter::Antialiasing);
}

QColor Canvas::colourOf(Stress stress) {
  const Theme& theme = Theme::current();
  switch (stress) {
    case Stress::Plain:
      return theme.muted;
    case Stress::Read:
      return theme.accent;
    case Stress::Written:
      return theme.heat;
    case Stress::Right:
      return theme.good;
    case Stress::Faulty:
      return theme.bad;
    default:
      return theme.faint;
  }
}

void Canvas::text(const QRectF& area, const QString& text, const Type& type) {
  QFont font = QApplication::font();
  if (type.face == Face::Code) font.setFamilies(Theme::fixedFamilies());
  font.setWeight(type.face == Face::Bold ? QFont::Bold : QFont::Normal);
  font.setHintingPreference(QFont::PreferNoHinting);
  font.setPixelSize(qRound(type.pixels));
  const double share = area.width() / QFontMetricsF(font).horizontalAdvance(text + ' ');
  if (share < 1) font.setPixelSize(std::max(1, static_cast<int>(share * type.pixels)));
  painter_.setFont(font);
  painter_.setPen(type.colour.isValid() ? type.colour : Theme::current().text);
  painter_.drawText(area, static_cast<int>(type.alignment | Qt::AlignVCenter) | Qt::TextDontClip,
                    text);
}

void Canvas::box(const QRectF& area, Stress stress) {
  const bool isQuiet =
      stress == Stress::Plain || stress == Stress::Idle || stress == Stress::Wasted;
  painter_.setPen(
      QPen(isQuiet ? Theme::current().faint : colourOf(stress), isQuiet ? 1.2 : 2.6,
           stress == Stress::Faulty || stress == Stress::Idle ? Qt::DashLine : Qt::SolidLine));
  painter_.setBrush(fillOf(stress));
  const double corner = std::min(9.0, std::min(area.width(), area.height()) / 6);
  painter_.drawRoundedRect(area, corner, corner);
}

void Canvas::cell(const QRectF& area, const QString& text, Stress stress) {
  box(area, stress);
  this->text(
      area, text,
      {.pixels = std::min(30.0, 0.66 * area.height()),
       .colour = stress == Stress::Idle ? Theme::current().muted : QColor(),
       .face = stress == Stress::Plain || stress == Stress::Idle ? Face::Plain : Face::Bold});
}

void Canvas::thread(QPointF centre, double radius, const QString& number, Stress stress) {
  const bool isIdle = stress == Stress::Idle;
  painter_.setPen(QPen(colourOf(stress), 1.5));
  painter_.setBrush(isIdle ? Theme::current().window : colourOf(stress));
  painter_.drawEllipse(centre, radius, radius);
  text({centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)}, number,
       {radius, isIdle ? Theme::current().muted : Theme::current().card, Face::Bold});
}

void Canvas::arrow(QPointF from, QPointF to, Stress stress) {
  const double width = stress == Stress::Plain ? 1.8 : 3;
  const QLineF back(to, from);
  const QPointF along = back.unitVector().p2() - to;
  const QPointF across(-along.y(), along.x());
  const QPointF neck = to + 4 * width * along;
  painter_.setPen(QPen(colourOf(stress), width));
  painter_.drawLine(from, neck);
  painter_.setPen(Qt::NoPen);
  painter_.setBrush(colourOf(stress));
  painter_.drawPolygon(QPolygonF({to, neck + 2.2 * width * across, neck - 2.2 * width * across}));
}

void Canvas::code(const QRectF& area, const QString& line) {
  box(area, Stress::Plain);
  text(area.adjusted(12, 0, -12, 0), line.trimmed(), {.pixels = 26, .face = Face::Code});
}

}  // namespace gpulab
