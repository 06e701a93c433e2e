#pragma once

#include "ui/diagrams/camera.h"
#include "ui/diagrams/scene.h"

namespace gpulab {

// How the user wants to see an array.
struct ArrayView {
  std::int64_t rowLength = 0;  // 0 leaves it to the program.
  bool asPicture = false;
};

// One array as a step leaves it, with the elements that the step touches lit, also outside it.
class ArrayPane {
 public:
  // `rowLength` is 0 for a list.
  void layOut(const Scene& scene, int index, const QRectF& area, std::int64_t rowLength,
              bool asPicture);
  // Where that costs a list no values, puts each element in line with the thread that has its index
  // or, in a long list, with the thread that touches it. `circleOf` takes a lane.
  void lineUp(const Scene& scene, const Camera& threads,
              const std::function<QRectF(int)>& circleOf);
  void paint(QPainter& painter, const Scene& scene) const;

  int index() const { return index_; }  // Among the recording's arrays.
  bool isOneRow() const { return isOneRow_; }
  std::int64_t columns() const { return columns_; }
  QRectF rectOf(std::int64_t element) const { return camera.toScreen(slotOf(element)); }
  // Only one that lies inside the array.
  std::optional<std::int64_t> elementAt(QPointF pixel) const;
  void reveal(std::int64_t element) { camera.reveal(slotOf(element)); }
  // Every part of it, exactly. "?" stands for undefined.
  QString textOf(const Scene& scene, std::int64_t element) const;

  Camera camera;

 private:
  struct Light {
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
  // Its first parts, with floats rounded to about so many digits.
  QString briefTextOf(const Scene& scene, std::int64_t element, int digits) const;
  QSizeF roomForValues(const Scene& scene, int digits) const;
  void paintValue(QPainter& painter, const Scene& scene, std::int64_t element) const;
  void chooseScale(QSizeF wanted, const QRectF& touched);
  template <typename Visit>
  void forEachVisible(const Visit& visit) const;
  void paintColours(QPainter& painter, const Scene& scene) const;
  void paintCell(QPainter& painter, const Scene& scene, std::int64_t element) const;
  void paintLights(QPainter& painter, const Scene& scene) const;
  void paintIndices(QPainter& painter) const;

  int index_ = 0;
  std::int64_t columns_ = 1, elements_ = 0;
  std::int64_t first_ = 0, last_ = 0;  // With those outside it that are drawn.
  bool isOneRow_ = true, asPicture_ = false;
  bool isSideBySide_ = false;  // The parts of an element, where there is no room for a line each.
  QSizeF valueSize_;           // The least in which its values can be read.
  std::map<std::int64_t, Light> lights_;
};

}  // namespace gpulab
