// The page of one puzzle: its task, an editor, its arrays, the verdict on the run, and hints that
// are revealed one at a time.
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

  // Shown once the puzzle is solved. The owner of the view sets its text and connects it.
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
