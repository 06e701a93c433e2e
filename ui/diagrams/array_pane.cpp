// The layout of an ArrayPane, and the text of its values. array_painting.cpp paints them.

#include "ui/diagrams/array_pane.h"

#include <QLocale>

#include "ui/text/counts.h"

namespace gpulab {
namespace {

constexpr double indexRoom = 15, foldedGap = 4, widestCell = 52, tallestCell = 36, lineOfText = 12;
constexpr std::size_t mostLines = 4;

constexpr int fewestDigits = 2;

// Rounds to about `digits` digits, but keeps the integer part, so that 1234.5 is not shown as 1200.
// Very large and very small values get an exponent.
QString rounded(double value, int digits) {
  const double size = std::abs(value);
  if (!std::isfinite(value) || size >= 1e7 || (size > 0 && size < std::pow(10, 1 - digits)))
    return QString::number(value, 'g', digits - 1)
        .replace("e+0", "e")
        .replace("e+", "e")
        .replace("e-0", "e-");
  const double scale =
      std::pow(10, std::max(0, digits - 1 - static_cast<int>(std::log10(std::max(1.0, size)))));
  return QString::number(std::round(value * scale) / scale, 'f', QLocale::FloatingPointShortest);
}

// With `digits` of 0, floats are not rounded.
QString textOfPart(const Scene& scene, const sim::Part& part, std::optional<sim::Word> bits,
                   int digits) {
  if (!bits) return "?";
  if (part.type->number.isFloat() && digits > 0)
    return rounded(sim::numberOf(*part.type, *bits), digits);
  return scene.userNumber ? scene.userNumber(static_cast<qint64>(*bits))
                          : scene.recording->textOf(part, *bits);
}

}  // namespace

QString ArrayPane::textOf(const Scene& scene, std::int64_t element) const {
  const debugger::RecordedArray& array = arrayIn(scene);
  QStringList texts;
  for (const sim::Part& part : array.parts) {
    const QString value = textOfPart(scene, part, array.valueAt(element, part, scene.step), 0);
    texts << (part.name.isEmpty() ? value : part.name + " = " + value);
  }
  return texts.join(", ");
}

QString ArrayPane::briefTextOf(const Scene& scene, std::int64_t element, int digits) const {
  const debugger::RecordedArray& array = arrayIn(scene);
  QStringList texts;
  for (const sim::Part& part :
       std::span(array.parts).first(std::min(array.parts.size(), mostLines)))
    texts << textOfPart(scene, part, array.valueAt(element, part, scene.step), digits);
  return texts.join(isSideBySide_ ? ", " : "\n");
}

// Estimates the cell size that the values need from a few evenly spaced elements and those that the
// step accesses, since the array may be too large to measure in full.
QSizeF ArrayPane::cellSizeForValues(const Scene& scene, int digits) const {
  constexpr std::int64_t samples = 16;
  qsizetype letters = 1;
  const auto measure = [&](std::int64_t element) {
    for (const QString& line : briefTextOf(scene, element, digits).split('\n'))
      letters = std::max(letters, line.size());
  };
  for (std::int64_t i = 1; i <= samples; ++i) measure(elements_ * i / samples - 1);
  for (const debugger::Touch& touch : scene.touches()) {
    if (touch.array == index_)
      measure(arrayIn(scene).elementAt(touch.offsets[sim::firstLane(touch.lanes)]));
  }
  const auto lines =
      isSideBySide_ ? 1.0 : static_cast<double>(std::min(arrayIn(scene).parts.size(), mostLines));
  return {5.3 * static_cast<double>(letters) + 3.5, lineOfText * lines + 3};
}

// The element's cell in drawing units. An element far out of bounds shares the first or last cell
// that is drawn, and paintIndices() labels that cell with the real index.
QRectF ArrayPane::slotOf(std::int64_t element) const {
  const std::int64_t slot = std::clamp(element, first_, last_);
  if (isOneRow_) return {static_cast<double>(slot), 0, 1, 1};
  const std::int64_t row = (slot - (slot < 0 ? columns_ - 1 : 0)) / columns_;
  return {static_cast<double>(slot - row * columns_), static_cast<double>(row), 1, 1};
}

std::optional<std::int64_t> ArrayPane::elementAt(QPointF pixel) const {
  const QPointF at = camera.toDrawing(pixel);
  if (!camera.screenRect.contains(pixel) || !camera.bounds.contains(at) || at.x() < 0 || at.y() < 0)
    return {};
  const std::int64_t element =
      static_cast<std::int64_t>(at.y()) * columns_ + static_cast<std::int64_t>(at.x());
  return element < elements_ ? std::optional(element) : std::nullopt;
}

// Zooms to the whole array if its cells can still be told apart, or else to the part around the
// accessed elements.
void ArrayPane::chooseScale(QSizeF wanted, const QRectF& touched) {
  constexpr double smallestCell = 3, comfortable = 1.45;
  const QSizeF screenRect = camera.screenRect.size();
  const QSizeF whole(screenRect.width() / camera.bounds.width(),
                     screenRect.height() / camera.bounds.height());
  const double widest = std::max(widestCell, comfortable * wanted.width());
  const double tallest = std::max(tallestCell, wanted.height() + 8);
  if (!asPicture_ && whole.width() >= wanted.width() && whole.height() >= wanted.height()) {
    camera.scale = whole.boundedTo({widest, tallest});
  } else if (isOneRow_) {
    // Prefer the pitch of the row of threads above or below, so that the arrows run straight.
    const double forWarp = screenRect.width() / (sim::warpSize + 1);
    const double width = touched.isEmpty() ? forWarp : screenRect.width() / (touched.width() + 1);
    if (!touched.isEmpty() || camera.scale == QSizeF(1, 1))
      camera.scale = {std::max(std::min(widest, whole.width()),
                               std::min(width, std::max(forWarp, comfortable * wanted.width()))),
                      std::min(screenRect.height(), tallest)};
  } else if (const double side = std::min({whole.width(), whole.height(), tallest});
             side >= smallestCell || asPicture_) {
    camera.scale = {side, side};
  } else {
    const double around =
        std::max(side, std::min(screenRect.width(), screenRect.height()) / (sim::warpSize + 2));
    camera.scale = QSizeF(1, 1) * std::max(smallestCell, around);
  }
}

void ArrayPane::alignWithThreads(const Scene& scene, const Camera& threads,
                                 const std::function<QRectF(int)>& circleOf) {
  constexpr int fewElements = 2;
  const double pitch = threads.scale.width();
  if (!isOneRow_ || camera.zoomedByUser || (showsValues() && pitch < valueSize_.width() - 1))
    return;
  if (elements_ <= fewElements) return;
  if (camera.bounds.width() * pitch <= camera.screenRect.width() + 1) {
    camera.scale.setWidth(pitch);
    return camera.moveTo(camera.bounds.topLeft());
  }
  if (camera.visible().width() + 0.01 >= camera.bounds.width() || scene.marked) return;

  const auto touch = std::ranges::find(scene.touches(), index_, &debugger::Touch::array);
  if (touch == scene.touches().end() ||
      std::ssize(accessMarks_) != accessMarks_.rbegin()->first - accessMarks_.begin()->first + 1 ||
      std::ssize(accessMarks_) != std::popcount(touch->lanes))
    return;
  const int lane = sim::firstLane(touch->lanes);
  camera.scale.setWidth(pitch);
  camera.origin.rx() += (rectOf(arrayIn(scene).elementAt(touch->offsets[lane])).center().x() -
                         circleOf(lane).center().x()) /
                        pitch;
}

void ArrayPane::layOut(const Scene& scene, int index, const QRectF& area, std::int64_t rowLength,
                       bool asPicture) {
  index_ = index;
  asPicture_ = asPicture;
  const debugger::RecordedArray& array = arrayIn(scene);
  elements_ = array.elements();
  const std::int64_t margin = std::max<std::int64_t>(sim::warpSize, 3 * elements_);
  first_ = array.lowest >= -margin ? array.lowest : -1;
  last_ = std::max(first_, array.highest < elements_ + margin ? array.highest : elements_);

  const double stacked =
      lineOfText * static_cast<double>(std::min(array.parts.size(), mostLines)) + 3;
  if (const bool isLow = stacked > area.height() - indexRoom;
      std::exchange(isSideBySide_, isLow) != isLow)
    valueSize_ = {};

  // A short one-dimensional array is wrapped into several rows if that lets every value show.
  const QSizeF wanted = valueSize_ = valueSize_.expandedTo(cellSizeForValues(scene, fewestDigits));
  const std::int64_t drawn = last_ - first_ + 1;
  const auto across = static_cast<std::int64_t>(
      std::bit_floor(static_cast<unsigned>(std::max(1.0, area.width() / wanted.width()))));
  const std::int64_t folds = (drawn + across - 1) / across;
  const bool isFolded = rowLength == 0 &&
                        static_cast<double>(drawn) * wanted.width() > area.width() &&
                        static_cast<double>(folds) * wanted.height() <= area.height() - foldedGap;
  if (isFolded) rowLength = across;
  isOneRow_ = rowLength == 0;
  columns_ = isOneRow_ ? drawn : rowLength;

  accessMarks_.clear();
  QRectF touched;
  for (const debugger::Touch& touch : scene.touches()) {
    if (touch.array != index) continue;
    const sim::Cost cost = scene.showsCost ? scene.recording->costOf(touch).cost : sim::Cost{};
    sim::forEachLane(touch.lanes, [&](int lane) {
      const std::int64_t end = array.elementAt(touch.offsets[lane] + touch.bytes - 1);
      for (std::int64_t element = array.elementAt(touch.offsets[lane]); element <= end; ++element) {
        AccessMark& accessMark = accessMarks_[element];
        accessMark.writes |= touch.kind != sim::Access::Kind::Load;
        accessMark.isFaulty |= sim::has(touch.faulty, lane);
        accessMark.isCostly |= text::isCostly(cost.actual, cost.fewest);
        touched |= slotOf(element);
      }
    });
  }

  camera.screenRect = area.adjusted(0, 0, 0, isOneRow_ ? -indexRoom : isFolded ? -foldedGap : 0);
  camera.bounds = slotOf(first_) | slotOf(last_);
  if (!isOneRow_)
    camera.bounds = {0, camera.bounds.top(), static_cast<double>(columns_), camera.bounds.height()};
  if (!camera.zoomedByUser) chooseScale(wanted, touched);
  camera.moveTo(camera.origin);
  if (!touched.isEmpty()) camera.reveal(touched);
  if (scene.marked && scene.marked->arrayAddress == array.address) reveal(scene.marked->index);
}

}  // namespace gpulab
