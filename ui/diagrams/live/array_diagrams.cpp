// A kernel's arrays, one statement at a time: what it reads, what it writes, and their values.
#include <numeric>

#include "ui/diagrams/live/diagram_kind.h"

namespace gpulab {
namespace {

struct ShownArray {
  QString name;
  Grid grid;
};

// The steps that touch memory or wait at a barrier.
std::vector<int> notableSteps(const debugger::Recording& recording) {
  std::vector<int> steps;
  for (int step = 0; step < std::ssize(recording.steps); ++step) {
    if (!recording.touchesOf(step).empty() || recording.steps[step].waiting != 0)
      steps.push_back(step);
  }
  return steps;
}

QString sentenceOnStep(const Frame& frame, int step, const std::vector<ElementAccess>& accesses) {
  if (step < 0) return Tr::tr("Before the launch");
  if (accesses.empty())
    return Tr::tr("The barrier: no thread of the block goes on until all are here");
  QStringList read;
  QStringList written;
  for (const ElementAccess& each : accesses)
    (each.writes ? written : read) << frame.recording->arrays[each.array].name();
  read.removeDuplicates();
  written.removeDuplicates();
  const QString block =
      QString::number(frame.recording->blockOfWarp(frame.recording->steps[step].warp));
  if (read.isEmpty()) return Tr::tr("Block %1 writes “%2” (orange)").arg(block, written.join(", "));
  if (written.isEmpty()) return Tr::tr("Block %1 reads “%2” (blue)").arg(block, read.join(", "));
  return Tr::tr("Block %1 reads “%2” (blue) and writes “%3” (orange)")
      .arg(block, read.join(", "), written.join(", "));
}

Emphasis emphasisOfElement(const std::vector<ElementAccess>& accesses, int array, qint64 index,
                           Emphasis untouched) {
  Emphasis emphasis = untouched;
  for (const ElementAccess& each : accesses) {
    if (each.array != array || each.index != index) continue;
    if (each.writes) return Emphasis::Written;
    emphasis = Emphasis::Read;
  }
  return emphasis;
}

// Only one-row arrays get arrows, since between matrices the arrows would cross the values.
void paintListArrows(Canvas& canvas, const std::vector<ElementAccess>& accesses,
                     const QMap<int, Grid>& lists) {
  for (const ElementAccess& read : accesses) {
    for (const ElementAccess& write : accesses) {
      if (!read.writes && write.writes && read.thread == write.thread &&
          read.array != write.array && lists.contains(read.array))
        canvas.arrow(bottomOf(lists.constFind(read.array)->at(read.index)),
                     topOf(lists.constFind(write.array)->at(write.index)), Emphasis::Plain);
    }
  }
}

// The "step" setting counts the notable steps from 1, and 0 shows the arrays before the launch.
QString paintArrays(Canvas& canvas, const Frame& frame, const QList<ShownArray>& shown) {
  const debugger::Recording& recording = *frame.recording;
  const int step = frame["step"] == 0 ? -1 : notableSteps(recording).at(frame["step"] - 1);
  const qint64 block = step < 0 ? 0 : recording.blockOfWarp(recording.steps[step].warp);
  const std::vector<ElementAccess> accesses = frame.accesses(step);
  canvas.code({0, 2, DiagramKind::width, 50},
              step < 0 ? frame.source.first().section("void ", 1).chopped(2) : frame.lineOf(step));
  QMap<int, Grid> lists;
  for (const auto& [name, grid] : shown) {
    const int array = frame.arrayNamed(name, block);
    const debugger::RecordedArray& recorded = recording.arrays.at(array);
    const bool isList = recorded.elements() == grid.columns;
    if (isList) lists.insert(array, grid);
    const QRectF area = grid.at(0) | grid.at(grid.columns - 1);
    canvas.text(isList ? QRectF(0, area.top(), 230, area.height())
                       : QRectF(area.left() - 34, area.top() - 38, area.width() + 68, 36),
                recorded.isShared() ? "__shared__ " + name : name,
                {24, {}, Canvas::FontFace::Code, isList ? Qt::AlignLeft : Qt::AlignCenter});
    for (qint64 index = 0; index < recorded.elements(); ++index) {
      const QString value = frame.valueOf(array, index, step);
      canvas.cell(grid.at(index), value,
                  emphasisOfElement(accesses, array, index,
                                    value.isEmpty() ? Emphasis::Idle : Emphasis::Plain));
    }
  }
  paintListArrows(canvas, accesses, lists);
  return sentenceOnStep(frame, step, accesses);
}

Demonstration tiledTranspose(const DiagramSettings&) {
  std::vector<int> numbers(36);
  std::iota(numbers.begin(), numbers.end(), 0);
  return {"transpose_tile",
          {{2, 2}, {3}},
          {{.name = "in", .values = numbers, .columns = 6}, undefinedArray("out", 36, 6)}};
}

QString paintTile(Canvas& canvas, const Frame& frame) {
  canvas.arrow({410, 224}, {490, 224}, Emphasis::Plain);
  canvas.arrow({710, 224}, {790, 224}, Emphasis::Plain);
  return paintArrays(canvas, frame,
                     {{"in", {{20, 96}, {62, 43}, 6}},
                      {"tile", {{507, 160}, {62, 43}, 3}},
                      {"out", {{808, 96}, {62, 43}, 6}}});
}

Demonstration tiledMultiply(const DiagramSettings&) {
  return {"multiply_tiles",
          {{1}, {2, 2}},
          {{.name = "a", .values = smallNumbers(16, 0, 3), .columns = 4},
           {.name = "b", .values = smallNumbers(16, 9, 3), .columns = 4},
           undefinedArray("c", 16, 4)}};
}

QString paintMultiply(Canvas& canvas, const Frame& frame) {
  constexpr QSizeF pitch(60, 60);
  return paintArrays(canvas, frame,
                     {{"a", {{4, 104}, pitch, 4}},
                      {"b", {{274, 104}, pitch, 4}},
                      {"tileA", {{580, 164}, pitch, 2}},
                      {"tileB", {{780, 164}, pitch, 2}},
                      {"c", {{956, 104}, pitch, 4}}});
}

Demonstration windowSum(const DiagramSettings&) {
  return {"halo", {{3}, {4}}, {{"in", smallNumbers(12)}, undefinedArray("out", 12)}, {12}};
}

// Each block's tile stands below its own part of the input.
QString paintHalo(Canvas& canvas, const Frame& frame) {
  constexpr QSizeF pitch(68, 56);
  constexpr int momentsInBlock = 5;
  const int block = std::max(0, frame["step"] - 1) / momentsInBlock;
  return paintArrays(canvas, frame,
                     {{"in", {{310, 66}, pitch, 12}},
                      {"tile", {{310 + (4 * block - 1) * pitch.width(), 182}, pitch, 6}},
                      {"out", {{310, 298}, pitch, 12}}});
}

Demonstration counting(const DiagramSettings& settings) {
  return {settings["atomic"] == 0 ? "count_plain" : "count_atomic",
          {{1}, {8}},
          {{"data", settings["skewed"] == 0 ? std::vector{2, 0, 3, 1, 1, 3, 0, 2}
                                            : std::vector{1, 1, 0, 1, 1, 1, 3, 1}},
           {"bins", std::vector<int>(4)}}};
}

QString paintBins(Canvas& canvas, const Frame& frame) {
  constexpr QSizeF pitch(100, 76);
  const QString sentence = paintArrays(
      canvas, frame, {{"data", {{240, 76}, pitch, 8}}, {"bins", {{440, 272}, pitch, 4}}});
  int counted = 0;
  for (int bin = 0; bin < 4; ++bin)
    counted += frame.valueOf(frame.arrayNamed("bins"), bin, frame.lastStep()).toInt();
  return frame["step"] == 0 ? sentence
                            : Tr::tr("Of the 8 values, the bins have counted %1").arg(counted);
}

}  // namespace

DiagramKind tileDiagram() {
  return {"tile",
          QT_TRANSLATE_NOOP("Experiments", "A tile through shared memory"),
          {stepDial(28)},
          tiledTranspose,
          paintTile};
}

DiagramKind multiplyDiagram() {
  return {"multiply",
          QT_TRANSLATE_NOOP("Experiments", "Tiles of a matrix multiply"),
          {stepDial(11)},
          tiledMultiply,
          paintMultiply};
}

DiagramKind haloDiagram() {
  return {"halo",
          QT_TRANSLATE_NOOP("Experiments", "A tile and its halo"),
          {stepDial(15)},
          windowSum,
          paintHalo};
}

DiagramKind binsDiagram() {
  return {"bins",
          QT_TRANSLATE_NOOP("Experiments", "Counting into bins"),
          {stepDial(1),
           {"atomic", 0, 1, 0, DiagramParameter::Control::Switch, "atomicAdd"},
           {"skewed", 0, 1, 0, DiagramParameter::Control::Switch,
            QT_TRANSLATE_NOOP("Experiments", "skewed data")}},
          counting,
          paintBins};
}

}  // namespace gpulab
