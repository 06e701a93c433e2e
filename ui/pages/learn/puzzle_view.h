// One puzzle: its task, an editor, the numbers, what came of the run, and hints in stages.
#pragma once

#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class CodeEditor;
class Lab;
class Puzzle;
class PuzzlePicture;

class PuzzleView : public Panel {
 public:
  explicit PuzzleView(Lab& lab);

  // Whoever shows it says what comes next.
  QPushButton* const next = makeButton("primary", "nextPuzzle");

 protected:
  void refresh() override;

 private:
  void layOut();
  QString launch() const;
  void refreshOutcome();
  void refreshHints();

  Puzzle& puzzle_;
  QString shownId_;
  QLabel* title_ = makeParagraph("headline", "puzzleTitle");
  QLabel* task_ = makeParagraph("lead", "puzzleTask");
  QLabel* launch_ = makeParagraph("", "puzzleLaunch");
  QLabel* verdict_ = makeParagraph("lead", "puzzleVerdict");
  QLabel* hints_ = makeParagraph("hint", "puzzleHints");
  QPushButton* run_ = makeButton("primary", "runPuzzle");
  QPushButton* hint_ = makeButton("", "puzzleHint");
  QPushButton* restart_ = makeButton("quiet", "restartPuzzle");
  QPushButton* debug_ = makeButton("quiet", "debugPuzzle");
  CodeEditor* editor_;
  PuzzlePicture* picture_;
};

}  // namespace gpulab
