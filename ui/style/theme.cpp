#include "ui/style/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QFontInfo>
#include <QPalette>
#include <QRegularExpression>
#include <QWidget>

namespace gpulab {
namespace {

constexpr Theme light{.window = QColor(0xF4, 0xF5, 0xF8),
                      .card = QColor(0xFF, 0xFF, 0xFF),
                      .line = QColor(0xE0, 0xE4, 0xEB),
                      .text = QColor(0x1B, 0x21, 0x30),
                      .muted = QColor(0x5F, 0x69, 0x80),
                      .faint = QColor(0xA3, 0xAB, 0xBA),
                      .accent = QColor(0x00, 0x72, 0xB2),
                      .accentWash = QColor(0xE2, 0xEF, 0xF9),
                      .action = QColor(0x00, 0x72, 0xB2),
                      .good = QColor(0x00, 0x7F, 0x5C),
                      .goodWash = QColor(0xDC, 0xF3, 0xEA),
                      .bad = QColor(0xB8, 0x48, 0x00),
                      .badWash = QColor(0xFC, 0xEC, 0xE1),
                      .cpu = QColor(0xE6, 0x9F, 0x00),
                      .kernel = QColor(0x00, 0x72, 0xB2),
                      .copies = QColor(0x9C, 0xCC, 0xEB),
                      .library = QColor(0x5B, 0x65, 0x78),
                      .heat = QColor(0xD5, 0x5E, 0x00),
                      .wasted = QColor(0xFB, 0xD5, 0xAC),
                      .keyword = QColor(0x9A, 0x3B, 0x8C)};

constexpr Theme dark{.window = QColor(0x11, 0x15, 0x1C),
                     .card = QColor(0x1B, 0x21, 0x2B),
                     .line = QColor(0x30, 0x39, 0x47),
                     .text = QColor(0xE8, 0xEC, 0xF3),
                     .muted = QColor(0xA0, 0xAB, 0xBE),
                     .faint = QColor(0x62, 0x6D, 0x80),
                     .accent = QColor(0x56, 0xB4, 0xE9),
                     .accentWash = QColor(0x1D, 0x36, 0x4A),
                     .action = QColor(0x0B, 0x78, 0xB8),
                     .good = QColor(0x3C, 0xCB, 0x9E),
                     .goodWash = QColor(0x17, 0x3C, 0x34),
                     .bad = QColor(0xFF, 0x94, 0x52),
                     .badWash = QColor(0x42, 0x2A, 0x1E),
                     .cpu = QColor(0xE6, 0x9F, 0x00),
                     .kernel = QColor(0x2F, 0x9B, 0xDC),
                     .copies = QColor(0xA8, 0xD3, 0xEE),
                     .library = QColor(0x85, 0x91, 0xA6),
                     .heat = QColor(0xF0, 0x78, 0x22),
                     .wasted = QColor(0xF3, 0xC6, 0x96),
                     .keyword = QColor(0xE3, 0x9B, 0xD3)};

QString sheetOf(const Theme& theme) {
  const std::initializer_list<std::pair<QString, QColor>> colours{
      {"window", theme.window}, {"card", theme.card},
      {"line", theme.line},     {"text", theme.text},
      {"muted", theme.muted},   {"faint", theme.faint},
      {"accent", theme.accent}, {"accentWash", theme.accentWash},
      {"action", theme.action}, {"good", theme.good},
      {"bad", theme.bad},       {"badWash", theme.badWash},
      {"cpu", theme.cpu},       {"kernel", theme.kernel},
      {"copies", theme.copies}, {"library", theme.library},
      {"heat", theme.heat},     {"goodWash", theme.goodWash}};
  QFile file(":/style.qss");
  QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
  for (const auto& [name, colour] : colours)
    sheet.replace(QRegularExpression("@" + name + "\\b"), colour.name());
  return sheet;
}

QPalette paletteOf(const Theme& theme) {
  QPalette palette(theme.card, theme.window);
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
    palette.setColor(role, theme.text);
  palette.setColor(QPalette::Base, theme.card);
  palette.setColor(QPalette::PlaceholderText, theme.muted);
  palette.setColor(QPalette::Highlight, theme.action);
  palette.setColor(QPalette::HighlightedText, Qt::white);
  return palette;
}

QFont interfaceFont() {
  // The Japanese font comes last, or its full-width Cyrillic would be used. It must be named, or
  // the system's fallback may draw kanji in their Chinese shapes.
  QFont font({"Inter", QFontDatabase::systemFont(QFontDatabase::GeneralFont).family(),
              "Noto Sans CJK JP"});
  font.setPointSizeF(10);
  return font;
}

}  // namespace

QColor Theme::colourOf(Role role) const {
  switch (role) {
    case Role::Cpu:
      return cpu;
    case Role::Kernel:
      return kernel;
    case Role::Mistake:
      return heat;
    case Role::Library:
    case Role::Ceiling:
      break;
  }
  return library;
}

Shade Theme::currentShade() {
  return QApplication::palette().window().color().lightness() < 128 ? Shade::Dark : Shade::Light;
}

const Theme& Theme::current() { return currentShade() == Shade::Dark ? dark : light; }

QStringList Theme::fixedFamilies() {
  return {QFontInfo(QFontDatabase::systemFont(QFontDatabase::FixedFont)).family(),
          "Noto Sans CJK JP"};
}

QString Theme::styleSheet() { return sheetOf(current()); }

void Theme::apply(Shade shade, QWidget& window) {
  const Theme& theme = shade == Shade::Dark ? dark : light;
  if (window.styleSheet().isEmpty()) {
    QApplication::setStyle("Fusion");
    QApplication::setFont(interfaceFont());
  }
  QApplication::setPalette(paletteOf(theme));
  window.setStyleSheet(sheetOf(theme));
}

}  // namespace gpulab
