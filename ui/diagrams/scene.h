// What the debugger's diagrams and tables are given to draw, and the font and colour helpers that
// the diagrams share.
#pragma once

#include <QColor>
#include <QFont>

#include "gpu/debugger/recording.h"

class QPainter;

namespace gpulab {

// One step of a recording, and what to highlight in it.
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
  // Whether thread `which` executes this step.
  bool isActive(int which) const {
    return recording->warpOf(which) == now().warp &&
           sim::has(now().lanes, recording->laneOf(which));
  }
  // The followed thread's lane, or -1 unless it is in this step's warp.
  int followedLane() const {
    return thread >= 0 && recording->warpOf(thread) == now().warp ? recording->laneOf(thread) : -1;
  }
  // Whether thread `which` makes a faulty access in this step, or is blamed by the finding on show.
  bool isAtFault(int which) const;

  std::shared_ptr<const debugger::Recording> recording{};
  int step = 0;
  int thread = -1;  // The thread that the user follows, or -1.
  std::vector<debugger::Activity> activities{};
  bool blamesThread = false, showsTouches = true, showsCost = false;
  std::optional<Element> marked{};
  // Set when the kernel runs on indices into a user's matrix. Gives the user's number at an index.
  std::function<QString(qint64)> userNumber{};
};

QFont diagramFont(double points, QFont::Weight weight = QFont::DemiBold);
QColor blend(const QColor& from, const QColor& to, double share);
// Draws centred text in the largest font that fits, up to `points`. Returns false, and draws
// nothing, if the text would be too small to read.
bool drawFitted(QPainter& painter, const QRectF& box, const QString& text, double points);

}  // namespace gpulab
