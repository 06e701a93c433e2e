// The Scaling page: runs a sweep over one parameter, and plots each variant's time or throughput
// against it.
#pragma once

#include "gpu/results/sweep.h"
#include "ui/style/controls.h"
#include "ui/style/panel.h"

class QLineEdit;

namespace gpulab {

class Lab;
class ScalingChart;

class ScalingPage : public Panel {
 public:
  explicit ScalingPage(Lab& lab);
  ~ScalingPage() override { setInSight(false); }

 protected:
  void refresh() override;
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  void refreshForm();
  void suggestValues();
  // Lists the earlier sweeps that can be overlaid on `shown`, and returns the chosen one or null.
  const Sweep* refreshOverlays(const Sweep& shown);
  void start();
  void setInSight(bool inSight);
  Sweep tickedSweep() const;

  Lab& lab_;
  const Experiment* experiment_ = nullptr;
  bool inSight_ = false;
  QString shownKey_;
  std::optional<Problem> problem_;
  QList<Sweep> overlays_;

  QLabel* headline_ = makeParagraph("headline", "scalingHeadline");
  QLabel* provenance_ = makeParagraph("muted", "scalingProvenance");
  QLabel* message_ = makeParagraph("bad", "sweepMessage");
  QLabel* footnote_ = makeParagraph("small", "scalingFootnote");
  QComboBox* keys_ = makeComboBox("sweepKey");
  QComboBox* overlay_ = makeComboBox("overlay");
  QPushButton* start_ = makeButton("", "runSweep");
  QPushButton* throughput_ = makeButton("quiet", "throughput");
  QPushButton* withCopies_ = makeButton("quiet", "withCopies");
  QPushButton* copy_ = makeButton("quiet", "copySweep");
  QLineEdit* values_;
  ScalingChart* chart_;
};

}  // namespace gpulab
