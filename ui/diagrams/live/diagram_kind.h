// A kind of live diagram: the numbers that can be set, the launch that they make, and its drawing.
// To add one, write a function that returns its DiagramKind, and list that in diagram_kind.cpp.
#pragma once

#include "gpu/run/demonstration.h"
#include "ui/diagrams/live/canvas.h"
#include "ui/text/tr.h"

namespace gpulab {

struct DiagramParameter {
  // A slide shows only the sliders. A dial without a control is set by the lesson or by a hotspot.
  enum class Control { Slider, Switch, None };

  QString key;
  int least, most, initial;
  Control control = Control::None;
  Text label = "";
};

// One thread's read or write of one element.
struct ElementAccess {
  int thread;
  int array;  // An index into Recording::arrays.
  qint64 index;
  bool writes, isOutside;
};

// What a diagram paints: its settings, and the kernel's source and recording at those settings. A
// diagram that is a model runs no kernel, so it has only the settings.
struct Frame {
  int operator[](const char* key) const { return settings[key]; }

  // The accesses of that step of the recording or, with no step, of all steps.
  std::vector<ElementAccess> accesses(std::optional<int> step = {}) const;
  // The array's index in the recording. Each block has its own shared arrays, and `block` picks
  // one.
  int arrayNamed(const QString& name, qint64 block = 0) const;
  // The element's value after `step`, where -1 means before the launch. Empty if it is undefined.
  QString valueOf(int array, qint64 index, int step) const;
  QString lineOf(int step) const;
  int lastStep() const { return static_cast<int>(recording->steps.size()) - 1; }

  DiagramSettings settings;
  QStringList source{};
  std::shared_ptr<const debugger::Recording> recording{};
};

struct DiagramKind {
  // Every diagram is drawn at this size and then scaled. Its caption goes below this area.
  static constexpr double width = 1200, height = 356;

  DiagramSettings initialSettings() const;
  Frame frameAt(const DiagramSettings& settings) const;

  QString id;
  Text title;
  QList<DiagramParameter> dials;
  Demonstration (*demonstration)(const DiagramSettings&);  // Null if it runs no kernel.
  // Paints the diagram, and returns a one-sentence caption for what it shows.
  QString (*paint)(Canvas&, const Frame&);
};

// All the kinds, in the order in which the course uses them.
const QList<DiagramKind>& diagramKinds();
// Null if there is none.
const DiagramKind* diagramKindNamed(const QString& id);

// One-digit numbers that follow no pattern, for a demonstration's input.
std::vector<int> smallNumbers(int count, int seed = 0, int largest = 9);
inline Demonstration::Array undefinedArray(const QString& name, int count, int columns = 0) {
  return {.name = name, .values = std::vector<int>(count), .isDefined = false, .columns = columns};
}
inline DiagramParameter stepDial(int last) {
  return {"step",
          0,
          last,
          0,
          DiagramParameter::Control::Slider,
          QT_TRANSLATE_NOOP("Experiments", "moment")};
}

DiagramKind indexDiagram();
DiagramKind index2dDiagram();
DiagramKind memoryDiagram();
DiagramKind branchDiagram();
DiagramKind sectorsDiagram();
DiagramKind banksDiagram();
DiagramKind tileDiagram();
DiagramKind multiplyDiagram();
DiagramKind haloDiagram();
DiagramKind binsDiagram();
DiagramKind reductionDiagram();
DiagramKind scanDiagram();
DiagramKind wavesDiagram();
DiagramKind latencyDiagram();

}  // namespace gpulab
