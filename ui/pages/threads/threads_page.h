#pragma once

#include "ui/pages/threads/playhead.h"
#include "ui/state/simulation_cache.h"
#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class ArrayView;
class Lab;
class SourceLines;
class Strip;
class ThreadPicker;
class Transport;

// Plays a small simulation of one kernel, a warp's step at a time.
class ThreadsPage : public Panel {
 public:
  explicit ThreadsPage(Lab& lab);
  ~ThreadsPage() override;

 protected:
  void refresh() override;

 private:
  void listen();
  SimulationRequest request() const;
  void refreshChoices();
  void adopt(const std::shared_ptr<const Trace>& trace);
  void showFinding(int index);
  void showAuthor(int array, int cell);
  void showMoment();
  bool showsEverything() const;
  QString headline() const;
  QString whereabouts() const;
  QString note() const;
  const Finding* chosenFinding() const;

  Lab& lab_;
  SimulationRequest request_;
  std::shared_ptr<const Check> userKernel_;  // In place of that.
  std::shared_ptr<const Trace> trace_;
  std::optional<Problem> problem_;
  Trace nothing_;
  Playhead playhead_{nothing_};
  int finding_ = -1;
  std::optional<std::pair<int, int>> chosenCell_;  // An array and a cell of it.

  QLabel* headline_ = makeParagraph("headline", "threadsHeadline");
  QLabel* whereabouts_ = makeLabel("muted", "whereabouts");
  QPushButton* enlarge_ = makeButton("link", "enlarge");
  QComboBox* variants_ = makeComboBox("threadsVariant");
  QComboBox* findings_ = makeComboBox("findings");
  QLabel* note_ = makeParagraph("muted", "threadsNote");
  QLabel* caveat_ = makeParagraph("small", "caveat");
  ThreadPicker* picker_;
  QHBoxLayout* arrayRow_ = makeRow({}, 18);
  QList<ArrayView*> arrays_;
  Transport* transport_;
  Strip* lanes_;
  Strip* cost_;
  SourceLines* source_;
};

}  // namespace gpulab
