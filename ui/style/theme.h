// The light and dark themes: their colours and fonts, and the style sheet made from them.
#pragma once

#include <QColor>

#include "gpu/experiments/experiment.h"

class QWidget;

namespace gpulab {

enum class Shade { Light, Dark };

// The data colours come from the Okabe-Ito set, which stays distinct under colour blindness.
struct Theme {
  QColor window, card, line, text, muted, faint;
  QColor accent, accentWash, action, good, goodWash, bad, badWash;
  QColor cpu, kernel, copies, library, heat, wasted, keyword;

  QColor colourOf(Role role) const;

  // The shade of the application's palette, which is the system's until apply() is called.
  static Shade currentShade();
  static const Theme& current();
  static QString styleSheet();
  // The monospace font families for code, with a fallback for Japanese comments.
  static QStringList fixedFamilies();
  // Sets the application's palette and the window's style sheet. The sheet is not set on the
  // application, where changing it takes three times as long.
  static void apply(Shade shade, QWidget& window);
};

}  // namespace gpulab
