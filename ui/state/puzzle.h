// The open puzzle: the student's code, which is saved for each puzzle, and its latest run.
#pragma once

#include <QObject>
#include <QTimer>

#include "gpu/run/check.h"

namespace gpulab {

class RunnerThread;
class Settings;

class Puzzle : public QObject {
  Q_OBJECT
 public:
  Puzzle(RunnerThread& runner, Settings& settings);
  ~Puzzle() override;

  // The id must be one of builtInPuzzles().
  void open(const QString& id);
  // Null until a puzzle is opened.
  const Exercise* exercise() const { return exercise_.get(); }
  bool isSolved() const;

  // text() and starter() omit the first line that gives a launch, since the puzzle fixes the
  // launch.
  const QString& text() const { return text_; }
  QString starter() const;
  void edit(const QString& text);
  // Saves any waiting edit first, and is true if that fails.
  bool wouldBeLost();

  void run();
  void stop();
  bool busy() const { return busy_; }
  // Null until this puzzle has been run.
  const std::shared_ptr<const Check>& latest() const { return latest_; }
  // Why the puzzle cannot be solved here, such as a missing compiler.
  const std::optional<Problem>& problem() const { return problem_; }
  // The test case that the latest run failed, or else the first. Null until the expected outputs
  // are known.
  const Case* caseOnShow() const;

  int hintsShown() const { return hintsShown_; }
  void showHint();

 Q_SIGNALS:
  void changed();
  void failed(const gpulab::Problem& problem);

 private:
  QString savedPath() const;
  void findAnswerKey();
  void autosave();

  RunnerThread& runner_;
  Settings& settings_;
  std::shared_ptr<const Exercise> exercise_;
  std::shared_ptr<const AnswerKey> key_;
  std::shared_ptr<const Check> latest_;
  std::optional<Problem> problem_;
  QString text_;
  int hintsShown_ = 0;
  bool busy_ = false, isUnsaved_ = false;
  QTimer autosaveTimer_;
  std::stop_source stop_;
};

}  // namespace gpulab
