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

  // The one that the application's palette shows, which at first start is the system's.
  static Shade currentShade();
  static const Theme& current();
  static QString styleSheet();
  // For code, with Japanese comments.
  static QStringList fixedFamilies();
  // The style sheet goes on the window: on the application, changing it takes three times as long.
  static void apply(Shade shade, QWidget& window);
};

}  // namespace gpulab
