// The Time page: the times of the CPU and GPU variants, as a bar chart or as a table.
#pragma once

#include "gpu/experiments/parameters.h"
#include "ui/pages/page_options.h"
#include "ui/style/controls.h"
#include "ui/style/panel.h"

class QScrollArea;

namespace gpulab {

class Lab;
struct Report;
struct SimulationResult;
class ResultTable;
class Settings;
class TimeChart;
struct Preset;

class TimePage : public Panel {
 public:
  TimePage(Lab& lab, Settings& settings, const PageOptions& options);

 protected:
  void refresh() override;

 private:
  // The current report, with the copy times for pinned memory if the Pinned button is on.
  Report shown() const;
  void refreshSwitches();
  void watchScrolling();
  void revealHeadlinedRow();
  QString headline() const;
  QString footnote(const SimulationResult* counts) const;
  void refreshSuggestions();
  const Preset* nearestRecording() const;
  QString firstSlowVariant() const;
  Parameters sizeThatRuns() const;

  Lab& lab_;
  QLabel* headline_ = makeParagraph("headline", "headline");
  QLabel* verified_ = makeLabel("good", "verified");
  QLabel* provenance_ = makeParagraph("muted", "provenance");
  QLabel* twoMachines_ = makeParagraph("", "twoMachines");
  QLabel* footnote_ = makeParagraph("small", "footnote");
  QLabel* failure_ = makeParagraph("bad", "failure");
  QPushButton* logAxis_ = makeButton("quiet", "logAxis");
  QPushButton* pinned_ = makeButton("quiet", "pinned");
  QPushButton* showTable_ = makeButton("quiet", "showTable");
  QPushButton* copy_ = makeButton("quiet", "copyTable");
  QPushButton* nearest_ = makeButton("link", "nearest");
  QLabel* notes_ = makeParagraph("", "simulatorNotes");
  QLabel* published_ = makeParagraph("small", "published");
  QPushButton* shrink_ = makeButton("", "shrink");
  QPushButton* runSlow_ = makeButton("link", "runSlow");
  QPushButton* checkAll_ = makeButton("link", "checkAll");
  QScrollArea* scroller_;
  TimeChart* chart_;
  ResultTable* table_;
  bool explainsGains_;
  QString measuring_;
  // The variants of the latest run or recording. Once no run goes on, the one in the headline is
  // kept in view. Cleared when the user scrolls.
  QStringList toReveal_;
  std::pair<QString, Parameters> subject_;  // The experiment and the parameters on show.
};

}  // namespace gpulab
