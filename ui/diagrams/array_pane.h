// One array in the debugger's LaunchDiagram: its values after the current step, with the elements
// that the step accesses highlighted, even those that are out of bounds.
#pragma once

#include "ui/diagrams/camera.h"
#include "ui/diagrams/scene.h"

namespace gpulab {

// How the user wants to see an array.
struct ArrayView {
  std::int64_t rowLength = 0;  // 0 uses the row length that the recording found.
  bool asPicture = false;
};

class ArrayPane {
 public:
  // `rowLength` is 0 for a one-dimensional array.
  void layOut(const Scene& scene, int index, const QRectF& area, std::int64_t rowLength,
              bool asPicture);
  // Aligns a one-row array with the row of threads, unless that would make its cells too narrow for
  // their values. Element i goes in line with thread i or, in a long array, with the thread that
  // accesses it. `circleOf` gives the screen rectangle of a lane of the current warp.
  void alignWithThreads(const Scene& scene, const Camera& threads,
                        const std::function<QRectF(int)>& circleOf);
  void paint(QPainter& painter, const Scene& scene) const;

  int index() const { return index_; }  // Its index in Recording::arrays.
  bool isOneRow() const { return isOneRow_; }
  std::int64_t columns() const { return columns_; }
  QRectF rectOf(std::int64_t element) const { return camera.toScreen(slotOf(element)); }
  // The element under `pixel`. Cells that are drawn out of bounds do not count.
  std::optional<std::int64_t> elementAt(QPointF pixel) const;
  void reveal(std::int64_t element) { camera.reveal(slotOf(element)); }
  // Every field of the element, unrounded. "?" stands for an undefined value.
  QString textOf(const Scene& scene, std::int64_t element) const;

  Camera camera;

 private:
  struct AccessMark {
    bool writes = false, isFaulty = false, isCostly = false;
  };

  const debugger::RecordedArray& arrayIn(const Scene& scene) const {
    return scene.recording->arrays[index_];
  }
  bool showsValues() const {
    return !asPicture_ && camera.scale.width() >= valueSize_.width() - 1 &&
           camera.scale.height() >= valueSize_.height();
  }
  QRectF slotOf(std::int64_t element) const;
  // The element's first few fields, with floats rounded to about `digits` digits.
  QString briefTextOf(const Scene& scene, std::int64_t element, int digits) const;
  QSizeF cellSizeForValues(const Scene& scene, int digits) const;
  void paintValue(QPainter& painter, const Scene& scene, std::int64_t element) const;
  void chooseScale(QSizeF wanted, const QRectF& touched);
  template <typename Visit>
  void forEachVisible(const Visit& visit) const;
  void paintColours(QPainter& painter, const Scene& scene) const;
  void paintCell(QPainter& painter, const Scene& scene, std::int64_t element) const;
  void paintWastedElements(QPainter& painter, const Scene& scene) const;
  void paintAccessMarks(QPainter& painter, const Scene& scene) const;
  void paintIndices(QPainter& painter) const;

  int index_ = 0;
  std::int64_t columns_ = 1, elements_ = 0;
  // The range of indices that is drawn, which may reach out of bounds.
  std::int64_t first_ = 0, last_ = 0;
  bool isOneRow_ = true, asPicture_ = false;
  // An element's fields share one line, since the pane is too low for a line each.
  bool isSideBySide_ = false;
  QSizeF valueSize_;  // The smallest cell, in pixels, in which the values can be read.
  std::map<std::int64_t, AccessMark> accessMarks_;
};

}  // namespace gpulab
