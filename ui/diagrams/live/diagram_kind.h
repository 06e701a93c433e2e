// A kind of live diagram: the numbers that can be set, the launch that they make, and its drawing.
// To add one, write a function that returns its DiagramKind, and list that in diagram_kind.cpp.
#pragma once

#include "gpu/run/demonstration.h"
#include "ui/diagrams/live/canvas.h"
#include "ui/text/tr.h"

namespace gpulab {

struct Dial {
  // A slide shows only the sliders. Without a control, it is set by the lesson or by pointing.
  enum class Control { Slider, Switch, None };

  QString key;
  int least, most, initial;
  Control control = Control::None;
  Text label = "";
};

// One thread's read or write of one element.
struct ElementAccess {
  int thread;
  int array;  // Its index in the recording.
  qint64 index;
  bool writes, isOutside;
};

// One moment of a diagram, with what the simulator made of it. A model has only its settings.
struct Frame {
  int operator[](const char* key) const { return settings[key]; }

  // Of that step of the recording, or of all steps.
  std::vector<ElementAccess> accesses(std::optional<int> step = {}) const;
  // Shared memory is that block's.
  int arrayNamed(const QString& name, qint64 block = 0) const;
  // As that step leaves it; -1 is before the launch. Empty while it is undefined.
  QString valueOf(int array, qint64 index, int step) const;
  QString lineOf(int step) const;
  int lastStep() const { return static_cast<int>(recording->steps.size()) - 1; }

  DiagramSettings settings;
  QStringList source{};
  std::shared_ptr<const debugger::Recording> recording{};
};

struct DiagramKind {
  // Every diagram is drawn in this many units, and then scaled. Its sentence stands below.
  static constexpr double width = 1200, height = 356;

  DiagramSettings initialSettings() const;
  Frame frameAt(const DiagramSettings& settings) const;

  QString id;
  Text title;
  QList<Dial> dials;
  Demonstration (*demonstration)(const DiagramSettings&);  // Null for a model.
  // Returns a sentence that says what it shows.
  QString (*paint)(Canvas&, const Frame&);
};

// In the order of the course.
const QList<DiagramKind>& diagramKinds();
// Null if there is none.
const DiagramKind* diagramKindNamed(const QString& id);

// One-digit numbers that follow no pattern, for a demonstration's input.
std::vector<int> smallNumbers(int count, int seed = 0, int largest = 9);
inline Demonstration::Array undefinedArray(const QString& name, int count, int columns = 0) {
  return {name, std::vector<int>(count), false, columns};
}
inline Dial stepDial(int last) {
  return {"step", 0, last, 0, Dial::Control::Slider, QT_TRANSLATE_NOOP("Experiments", "moment")};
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
