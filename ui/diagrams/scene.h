#pragma once

#include <QColor>
#include <QFont>

#include "gpu/debugger/recording.h"

class QPainter;

namespace gpulab {

// One step of a recording, and what to stress in it.
struct Scene {
  struct Element {
    debugger::Word arrayAddress;
    std::int64_t index;
  };

  const debugger::Step& now() const { return recording->steps[step]; }
  qint64 block() const { return recording->blockOfWarp(now().warp); }
  std::span<const debugger::Touch> touches() const {
    return showsTouches ? recording->touchesOf(step) : std::span<const debugger::Touch>();
  }
  // Its address is bad, or the finding on show is its own.
  bool isAtFault(int which) const;

  std::shared_ptr<const debugger::Recording> recording{};
  int step = 0;
  int thread = -1;  // The one that is followed.
  std::vector<debugger::Activity> activities{};
  bool blamesThread = false, showsTouches = true, showsCost = false;
  std::optional<Element> marked{};
  // Where the cells of int arrays are indices into a user's matrix: the number behind an index.
  std::function<QString(qint64)> userNumber{};
};

// What the diagrams share.
QFont diagramFont(double points, QFont::Weight weight = QFont::DemiBold);
QColor blend(const QColor& from, const QColor& to, double share);
// As large as fits, up to `points`. Returns false, and draws nothing, if it would be unreadable.
bool drawFitted(QPainter& painter, const QRectF& box, const QString& text, double points);

}  // namespace gpulab
