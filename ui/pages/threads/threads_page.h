#pragma once

#include "ui/pages/page_options.h"
#include "ui/state/debugger.h"
#include "ui/state/simulation_cache.h"
#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class Lab;
class SourceLines;
class ThreadView;

// A small simulation of one of the ladder's kernels, or of the user's, in the debugger.
class ThreadsPage : public Panel {
 public:
  ThreadsPage(Lab& lab, const PageOptions& options);
  ~ThreadsPage() override;

  // For a slide: a "step" of the recording, or the next time that it comes to a "line".
  void showMoment(const QMap<QString, int>& moment);

 protected:
  void refresh() override;

 private:
  void layOut(bool isForSlide);
  SimulationRequest request() const;
  void openSubject();
  void goToWantedMoment();
  void refreshChoices();
  QString advice() const;
  std::function<QString(qint64)> userNumbers() const;

  Lab& lab_;
  Debugger debugger_;
  Debugger::Opening opening_;
  SimulationRequest request_;
  std::shared_ptr<const Check> userKernel_;  // In place of that.
  std::shared_ptr<const void> subject_;      // What the debugger has open.
  std::optional<Problem> problem_;
  RunLog log_;
  QString sourceShown_;
  QMap<QString, int> slideMoment_, wantedMoment_;  // The second until it has been reached.

  QLabel* whereabouts_ = makeLabel("muted", "whereabouts");
  QPushButton* enlarge_ = makeButton("link", "enlarge");
  QComboBox* variants_ = makeComboBox("threadsVariant");
  QComboBox* findings_ = makeComboBox("findings");
  QLabel* caveat_ = makeParagraph("small", "caveat");
  SourceLines* source_;
  ThreadView* view_;
};

}  // namespace gpulab
