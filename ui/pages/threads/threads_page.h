// The Threads page: the debugger on a small simulated launch of one of the experiment's kernels, or
// of the user's kernel.
#pragma once

#include "ui/pages/page_options.h"
#include "ui/state/debugger.h"
#include "ui/state/simulation_cache.h"
#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class Lab;
class SourceListing;
class ThreadView;

class ThreadsPage : public Panel {
 public:
  ThreadsPage(Lab& lab, const PageOptions& options);
  ~ThreadsPage() override;

  // Seeks for a slide, once the recording is ready. The key "step" gives a step of the recording,
  // and "line" a source line to run on to.
  void showMoment(const QMap<QString, int>& moment);

 protected:
  void refresh() override;

 private:
  void layOut(bool isForSlide);
  SimulationRequest request() const;
  void openCurrentRun();
  void goToWantedMoment();
  void refreshChoices();
  QString advice() const;
  std::function<QString(qint64)> userNumbers() const;

  Lab& lab_;
  Debugger debugger_;
  Debugger::Opening opening_;
  SimulationRequest request_;
  std::shared_ptr<const Check> userKernel_;  // If set, this is shown instead of request_.
  // The run that the debugger has open, kept to notice a change.
  std::shared_ptr<const void> openedRun_;
  std::optional<Problem> problem_;
  RunLog log_;
  QString sourceShown_;
  // slideMoment_ is what showMoment() was given. wantedMoment_ is a copy that is cleared once the
  // debugger has gone there.
  QMap<QString, int> slideMoment_, wantedMoment_;

  QLabel* simulatedSize_ = makeLabel("muted", "whereabouts");
  QPushButton* enlarge_ = makeButton("link", "enlarge");
  QComboBox* variants_ = makeComboBox("threadsVariant");
  QComboBox* findings_ = makeComboBox("findings");
  QLabel* caveat_ = makeParagraph("small", "caveat");
  SourceListing* source_;
  ThreadView* view_;
};

}  // namespace gpulab
