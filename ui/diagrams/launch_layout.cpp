// LaunchDiagram's layout: which arrays it draws, and where they and the threads go.

#include "ui/diagrams/launch_diagram.h"
#include "ui/text/numbers.h"
#include "ui/text/steps.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

constexpr double legendRoom = 20;

// Ranks arrays in the order in which data flows: inputs, then shared memory, then outputs.
int stageOf(const debugger::RecordedArray& array) {
  return array.isShared() ? 1 : array.isWritten ? 2 : 0;
}

}  // namespace

std::vector<int> LaunchDiagram::arraysToDraw() const {
  constexpr std::size_t most = 7;
  const std::vector<debugger::RecordedArray>& all = scene_.recording->arrays;
  std::vector<int> chosen;
  for (int index = 0; index < std::ssize(all); ++index) {
    const debugger::RecordedArray& array = all[index];
    if ((array.isRead || array.isWritten || array.isArgument) &&
        (!array.isShared() || array.block == scene_.block()))
      chosen.push_back(index);
  }
  const auto drawPriority = [&](int index) {
    return std::pair(std::ranges::count(scene_.touches(), index, &debugger::Touch::array) == 0,
                     index);
  };
  std::ranges::sort(chosen, {}, drawPriority);
  chosen.resize(std::min(chosen.size(), most));
  std::ranges::sort(chosen, {}, [&](int index) { return std::pair(stageOf(all[index]), index); });
  return chosen;
}

// Returns 0 for an array that is shown as one-dimensional.
std::int64_t LaunchDiagram::rowLengthOf(int array) const {
  const debugger::RecordedArray& recorded = scene_.recording->arrays[array];
  const ArrayView view = viewOf(recorded.name());
  const std::int64_t length = view.rowLength > 0 ? view.rowLength : recorded.rowLength;
  if (length > 0 || !view.asPicture) return length;
  return std::max<std::int64_t>(1, std::llround(std::sqrt(recorded.elements())));
}

void LaunchDiagram::place(int array, const QRectF& caption, const QRectF& area,
                          std::int64_t rowLength) {
  const debugger::RecordedArray& recorded = scene_.recording->arrays[array];
  ArrayPane& pane = panes_[recorded.address];
  pane.layOut(scene_, array, area, rowLength, viewOf(recorded.name()).asPicture);
  drawn_.push_back(&pane);

  const std::int64_t columns = rowLengthOf(array);
  const QString size = columns > 0 && recorded.elements() % columns == 0
                           ? text::count(recorded.elements() / columns) + "×" + text::count(columns)
                           : text::count(recorded.elements());
  captions_.push_back({caption, recorded.name(),
                       (recorded.isShared() ? Tr::tr("shared") : Tr::tr("global")) + " · " + size});
}

// Global arrays that are only read lie above the threads, and the other arrays below them.
void LaunchDiagram::layOutStrips(const std::vector<int>& arrays, const QRectF& area) {
  constexpr double captionWidth = 84, tallestStrip = 110;
  const auto count = static_cast<double>(arrays.size());
  const double band = std::clamp(area.height() / (count + 1.4), 36.0, 72.0);
  const auto above = std::ranges::count_if(
      arrays, [&](int index) { return stageOf(scene_.recording->arrays[index]) == 0; });
  const double sides = (above > 0 ? 1 : 0) + (above < std::ssize(arrays) ? 1 : 0);
  const double forArrows =
      std::clamp((area.height() - band - 52 * count) / std::max(1.0, sides), 12.0, 48.0);
  const double strip = std::clamp((area.height() - band - sides * forArrows) / std::max(1.0, count),
                                  26.0, tallestStrip);

  double top = area.top();
  const auto nextRow = [&](double height) {
    return QRectF(area.left() + captionWidth, top, area.width() - captionWidth, height);
  };
  const auto captionOf = [&](double height) {
    return QRectF(area.left(), top, captionWidth - 6, std::clamp(height, 30.0, 38.0));
  };
  const auto placeArrays = [&](std::span<const int> some) {
    for (const int array : some) {
      place(array, captionOf(strip - 15), nextRow(strip - 2), 0);
      const Camera& camera = drawn_.back()->camera;
      top += std::min(strip, camera.bounds.height() * camera.scale.height() + 19);
    }
  };
  placeArrays(std::span(arrays).first(above));
  if (above > 0) top += forArrows - 10;
  threads_.layOut(scene_, nextRow(band), ThreadPane::Arrangement::Strip);
  captions_.push_back(
      {captionOf(band).translated(0, std::max(0.0, band - 42)), Tr::tr("Threads"), {}});
  top += band + forArrows;
  placeArrays(std::span(arrays).subspan(above));
  for (ArrayPane* pane : drawn_)
    pane->alignWithThreads(scene_, threads_.camera, [this](int lane) {
      return circleOf(scene_.recording->threadOf(scene_.now().warp, lane));
    });
}

void LaunchDiagram::layOutSideBySide(const std::vector<int>& arrays, const QRectF& area) {
  constexpr double gap = 16, paneCaptionHeight = 19;
  const int count = static_cast<int>(arrays.size()) + 1;
  const auto sideWith = [&](int rows) {
    return std::min(area.width() / blocksToCover(count, rows) - gap,
                    area.height() / rows - paneCaptionHeight);
  };
  const int rows = std::ranges::max({1, 2, 3}, {}, sideWith);
  const int columns = blocksToCover(count, rows);
  const QSizeF cell((area.width() + gap) / columns, (area.height() + 6) / rows);

  for (int pane = 0; pane < count; ++pane) {
    const int row = pane / columns;
    const QRectF box(area.topLeft() + QPointF(pane % columns * cell.width(), row * cell.height()),
                     cell - QSizeF(gap, 6));
    const QRectF caption(box.topLeft(), QSizeF(box.width(), paneCaptionHeight - 2));
    const QRectF body = box.adjusted(0, paneCaptionHeight, 0, 0);
    if (pane == 0) {
      threads_.layOut(scene_, body, ThreadPane::Arrangement::Grid);
      captions_.push_back({caption, Tr::tr("Threads"), {}});
      continue;
    }
    // A one-dimensional array is wrapped into rows of 32, so that with 4-byte elements a column is
    // a shared memory bank. A short one gets rows of 8, so that a row is a 32-byte sector.
    const int array = arrays[pane - 1];
    const std::int64_t elements = scene_.recording->arrays[array].elements();
    const std::int64_t fold =
        std::clamp<std::int64_t>(elements, 1, elements <= 64 ? 8 : sim::bankCount);
    place(array, caption, body, rowLengthOf(array) > 0 ? rowLengthOf(array) : fold);
  }
}

void LaunchDiagram::layOut() {
  constexpr std::size_t mostStrips = 4;
  drawn_.clear();
  captions_.clear();
  update();
  const QRectF area = QRectF(rect()).adjusted(1, 6, -2, -legendRoom);
  if (!scene_.recording || area.width() < 150 || area.height() < 60) return;

  const std::vector<int> arrays = arraysToDraw();
  const Launch& launch = scene_.recording->launch;
  const bool strips = launch.block.x == launch.block.volume() &&
                      launch.grid.x == launch.grid.volume() && arrays.size() <= mostStrips &&
                      area.height() >= 36 + 30.0 * static_cast<double>(arrays.size()) &&
                      std::ranges::all_of(arrays, [&](int each) { return rowLengthOf(each) == 0; });
  if (std::exchange(inStrips_, strips) != strips) {
    panes_.clear();
    threads_ = {};
  }
  strips ? layOutStrips(arrays, area) : layOutSideBySide(arrays, area);
}

}  // namespace gpulab
