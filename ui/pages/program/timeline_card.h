// The card that holds the latest run's timeline, the GPU's live temperature, and the menu that
// saves, compares and exports runs.
#pragma once

#include <QCheckBox>

#include "ui/diagrams/timeline_diagram.h"
#include "ui/state/editor_document.h"
#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class Debugger;
class Lab;

class TimelineCard : public Panel {
 public:
  TimelineCard(Lab& lab, const Debugger& debugger);

  TimelineDiagram& diagram() const { return *diagram_; }

 protected:
  void refresh() override;

 private:
  void fillMenu();
  void refreshTemperature();
  QString caption() const;
  TimelineRows rowsOf(const programs::ProgramLog& log) const;

  Lab& lab_;
  const Debugger& debugger_;
  // What the rows were built from, so that they are rebuilt only on a change: the run, the date of
  // the compared run, the title (for the language), a colour (for the theme) and onlyGpu_.
  std::tuple<EditorDocument::Checked, QDateTime, QString, QColor, bool> drawn_;
  QLabel* title_ = makeLabel("title");
  QLabel* caption_ = makeParagraph("small", "timelineCaption");
  QLabel* temperature_ = makeLabel("heat", "liveTemperature");
  QCheckBox* onlyGpu_ = new QCheckBox;
  QPushButton* menu_ = makeButton("menu", "runMenu");
  TimelineDiagram* diagram_ = new TimelineDiagram;
};

}  // namespace gpulab
