#pragma once

#include "gpu/run/check.h"
#include "ui/state/draft.h"

namespace gpulab {

class RunnerThread;

// The user's own kernel: its text, and what the simulator made of it.
class EditorDocument : public QObject {
  Q_OBJECT

 public:
  using Checked = std::shared_ptr<const Check>;

  EditorDocument(RunnerThread& runner, Settings& settings);
  ~EditorDocument() override { stop_.request_stop(); }

  Draft& draft() { return draft_; }
  // Starts another text, and forgets what was found in the last.
  void start(const QString& text);
  void open(const QString& path);  // Throws Error.

  // Ends with inspected(), unless it is cancelled.
  void checkDraft(const Parameters& overrides = {});
  void cancel();
  bool busy() const { return busy_; }
  const Checked& latest() const { return latest_; }
  bool isSolved(const QString& exercise) const;

  // What the Threads and Data pages show as the user's kernel: the latest, or a classic mistake.
  const Checked& onShow() const { return onShow_; }
  void show(const Checked& checked) { onShow_ = checked; }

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
  Checked latest_, onShow_;
  std::stop_source stop_;
  bool busy_ = false, inFront_ = false;
};

}  // namespace gpulab
