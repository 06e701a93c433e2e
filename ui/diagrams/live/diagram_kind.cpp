#include "ui/diagrams/live/diagram_kind.h"

namespace gpulab {

std::vector<ElementAccess> Frame::accesses(std::optional<int> step) const {
  std::vector<ElementAccess> all;
  for (const debugger::Touch& touch : recording->touches) {
    if (step && touch.step != step) continue;
    sim::forEachLane(touch.lanes, [&](int lane) {
      all.push_back({recording->threadOf(recording->steps[touch.step].warp, lane), touch.array,
                     recording->arrays[touch.array].elementAt(touch.offsets[lane]),
                     touch.kind != sim::Access::Kind::Load, sim::has(touch.faulty, lane)});
    });
  }
  return all;
}

int Frame::arrayNamed(const QString& name, qint64 block) const {
  const auto found = std::ranges::find_if(recording->arrays, [&](const auto& each) {
    return each.name() == name && (!each.isShared() || each.block == block);
  });
  return static_cast<int>(found - recording->arrays.begin());
}

QString Frame::valueOf(int array, qint64 index, int step) const {
  const debugger::RecordedArray& recorded = recording->arrays.at(array);
  const auto bits = recorded.valueAt(index, recorded.parts.front(), step);
  return bits ? recording->textOf(recorded.parts.front(), *bits) : QString();
}

QString Frame::lineOf(int step) const {
  return source.value(recording->locationOf(step).where.line - 1).trimmed();
}

DiagramSettings DiagramKind::initialSettings() const {
  DiagramSettings settings;
  for (const DiagramParameter& dial : dials) settings[dial.key] = dial.initial;
  return settings;
}

Frame DiagramKind::frameAt(const DiagramSettings& settings) const {
  if (!demonstration) return {settings};
  const Demonstration launch = demonstration(settings);
  return {settings, launch.sourceLines(), launch.record()};
}

const QList<DiagramKind>& diagramKinds() {
  static const QList<DiagramKind> kinds{
      indexDiagram(), memoryDiagram(),   branchDiagram(),    index2dDiagram(), sectorsDiagram(),
      tileDiagram(),  banksDiagram(),    reductionDiagram(), haloDiagram(),    binsDiagram(),
      scanDiagram(),  multiplyDiagram(), wavesDiagram(),     latencyDiagram()};
  return kinds;
}

const DiagramKind* diagramKindNamed(const QString& id) {
  const auto found = std::ranges::find(diagramKinds(), id, &DiagramKind::id);
  return found == diagramKinds().end() ? nullptr : &*found;
}

std::vector<int> smallNumbers(int count, int seed, int largest) {
  constexpr std::string_view digitsOfPi = "31415926535897932384626433832795";
  std::vector<int> numbers(count);
  for (int i = 0; i < count; ++i)
    numbers[i] = (digitsOfPi[(i + seed) % digitsOfPi.size()] - '0') % (largest + 1);
  return numbers;
}

}  // namespace gpulab
