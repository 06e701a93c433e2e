#pragma once

#include "gpu/run/check.h"
#include "ui/state/console.h"
#include "ui/state/draft.h"

namespace gpulab {

class RunnerThread;

// The user's own kernel or program: its text, and what the simulator made of it.
class EditorDocument : public QObject {
  Q_OBJECT

 public:
  using Checked = std::shared_ptr<const Check>;

  EditorDocument(RunnerThread& runner, Settings& settings);
  ~EditorDocument() override;

  Draft& draft() { return draft_; }
  // Starts another text, and forgets what was found in the last.
  void start(const QString& text);
  void open(const QString& path);  // Throws Error.

  // Ends with checked(), unless it is cancelled. Only a whole program needs confining.
  void checkDraft(programs::Confinement confinement, const Parameters& overrides = {});
  // A program ends with what it has shown so far. The check of a kernel is cancelled.
  void stop();
  void cancel();
  Console& console() { return console_; }
  bool busy() const { return busy_; }
  const Checked& latest() const { return latest_; }
  bool isSolved(const QString& exercise) const;

  // Run and Save then mean the draft.
  bool inFront() const { return inFront_; }
  void setInFront(bool inFront);

 Q_SIGNALS:
  void changed();
  void checked();

 private:
  void finish(const Checked& found);

  RunnerThread& runner_;
  Settings& settings_;
  Draft draft_;
  Checked latest_;
  Console console_;
  std::stop_source stop_, interrupt_;
  bool busy_ = false, runsProgram_ = false, inFront_ = false;
};

}  // namespace gpulab
