// What one access of a warp costs: sectors of global memory, and banks of shared memory.
#include <QSet>

#include "ui/diagrams/live/diagram_kind.h"

namespace gpulab {
namespace {

constexpr int sectorElements = sim::sectorBytes / sizeof(int), sectorRows = 8;

Demonstration stridedRead(const DiagramSettings& settings) {
  return {"sectors",
          {{1}, {sim::warpSize}},
          {{"in", smallNumbers(sectorRows * sim::warpSize)}, undefinedArray("out", sim::warpSize)},
          {settings["stride"], settings["offset"]}};
}

QString paintSectors(Canvas& canvas, const Frame& frame) {
  const debugger::Touch& read = frame.recording->touches.front();
  canvas.code({0, 2, DiagramKind::width, 50}, frame.lineOf(read.step));
  QMap<qint64, int> laneOf;
  QSet<qint64> fetched;
  for (const ElementAccess& access : frame.accesses()) {
    if (access.writes) continue;
    laneOf[access.index] = access.thread;
    fetched << access.index / sectorElements;
  }
  const Grid sectors{{4, 60}, {301, 37}, sim::warpSize / sectorElements};
  for (int index = 0; index < sectorRows * sim::warpSize; ++index) {
    const int sector = index / sectorElements;
    const Grid elements{sectors.at(sector).topLeft() - QPointF(2, 2), {36, 37}, sectorElements};
    if (!fetched.contains(sector)) {
      if (index % sectorElements == 0)
        canvas.box(elements.at(0) | elements.at(sectorElements - 1), Emphasis::Idle);
      continue;
    }
    canvas.cell(elements.at(index % sectorElements),
                laneOf.contains(index) ? QString::number(laneOf[index]) : QString(),
                laneOf.contains(index) ? Emphasis::Read : Emphasis::Wasted);
  }
  const int cost = frame.recording->costOf(read).cost.actual;
  if (cost * sectorElements == sim::warpSize)
    return Tr::tr("Sectors fetched: %1. The lanes use 100% of their bytes").arg(cost);
  return Tr::
      tr("Sectors fetched: %1. The lanes use %2% of their bytes, and the grey elements are wasted")
          .arg(cost)
          .arg(qRound(100.0 * sim::warpSize / (cost * sectorElements)));
}

Demonstration stridedWrite(const DiagramSettings& settings) {
  return {"banks",
          {{1}, {sim::warpSize}},
          {undefinedArray("out", sim::warpSize)},
          {settings["stride"]}};
}

QString paintBanks(Canvas& canvas, const Frame& frame) {
  const debugger::Touch& write = frame.recording->touches.front();
  canvas.code({0, 2, DiagramKind::width, 50}, frame.lineOf(write.step));
  const int wavefronts = frame.recording->costOf(write).cost.actual;
  constexpr double left = 80, pitch = 35, floor = 314, lowestWithNumber = 26;
  const double height = std::min(62.0, 250.0 / wavefronts);
  std::array<int, sim::bankCount> stacked{};
  for (const ElementAccess& access : frame.accesses(write.step)) {
    const int bank = static_cast<int>(access.index % sim::bankCount);
    const QRectF area(left + bank * pitch + 2, floor - height * ++stacked[bank], pitch - 4,
                      height - 2);
    canvas.cell(area, height < lowestWithNumber ? QString() : QString::number(access.thread),
                wavefronts == 1 ? Emphasis::Read : Emphasis::Written);
  }
  const Canvas::TextStyle label{
      .pixels = 22, .face = Canvas::FontFace::Bold, .alignment = Qt::AlignLeft};
  canvas.text({0, floor - 46, left, 36}, Tr::tr("lane"), label);
  canvas.text({0, floor + 2, left, 36}, Tr::tr("bank"), label);
  for (int bank = 0; bank < sim::bankCount; ++bank)
    canvas.cell({left + bank * pitch + 1, floor + 4, pitch - 2, 34}, QString::number(bank),
                Emphasis::Plain);
  return wavefronts == 1
             ? Tr::tr("Each lane has a bank to itself, so one wavefront serves the warp")
             : Tr::tr("A bank conflict: the lanes in one bank take turns. Wavefronts: %1")
                   .arg(wavefronts);
}

}  // namespace

DiagramKind sectorsDiagram() {
  return {"sectors",
          QT_TRANSLATE_NOOP("Experiments", "Sectors of global memory"),
          {{"stride", 1, 8, 1, DiagramParameter::Control::Slider, "stride"},
           {"offset", 0, 7, 0, DiagramParameter::Control::Slider, "offset"}},
          stridedRead,
          paintSectors};
}

DiagramKind banksDiagram() {
  return {"banks",
          QT_TRANSLATE_NOOP("Experiments", "Banks of shared memory"),
          {{"stride", 1, 33, 2, DiagramParameter::Control::Slider, "stride"}},
          stridedWrite,
          paintBanks};
}

}  // namespace gpulab
