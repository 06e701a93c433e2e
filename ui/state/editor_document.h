#pragma once

#include "gpu/run/inspection.h"
#include "ui/state/draft.h"

namespace gpulab {

class RunnerThread;

// The user's own kernel: its text, and what the simulator made of it.
class EditorDocument : public QObject {
  Q_OBJECT

 public:
  using Inspected = std::shared_ptr<const Inspection>;

  EditorDocument(RunnerThread& runner, Settings& settings);
  ~EditorDocument() override { stop_.request_stop(); }

  Draft& draft() { return draft_; }
  // Starts another text, and forgets what was found in the last.
  void start(const QString& text);
  void open(const QString& path);  // Throws Error.

  // Ends with inspected(), unless it is cancelled.
  void inspectDraft(const Parameters& overrides = {});
  void cancel();
  bool busy() const { return busy_; }
  const Inspected& latest() const { return latest_; }
  bool isSolved(const QString& exercise) const;

  // What the Threads and Data pages show as the user's kernel: the latest, or a classic mistake.
  const Inspected& onShow() const { return onShow_; }
  void show(const Inspected& inspected) { onShow_ = inspected; }

  // Run and Save then mean the draft.
  bool inFront() const { return inFront_; }
  void setInFront(bool inFront);

 Q_SIGNALS:
  void changed();
  void inspected();

 private:
  void finish(const Inspected& found);

  RunnerThread& runner_;
  Settings& settings_;
  Draft draft_;
  Inspected latest_, onShow_;
  std::stop_source stop_;
  bool busy_ = false, inFront_ = false;
};

}  // namespace gpulab
