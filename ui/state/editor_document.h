#pragma once

#include "gpu/device/device_info.h"
#include "gpu/run/grading/grading.h"
#include "ui/state/console.h"
#include "ui/state/draft.h"
#include "ui/state/source_folder.h"

namespace gpulab {

class RunnerThread;

// The user's own kernel or program: its text, perhaps its folder, and what came of running it.
class EditorDocument : public QObject {
  Q_OBJECT

 public:
  using Checked = std::shared_ptr<const Check>;

  struct RunOptions {
    Parameters overrides{};
    // For a whole program.
    programs::Confinement confinement = programs::Confinement::Full;
    std::optional<DeviceInfo> gpu{};
    int keepsLaunchesFrom = 0;
  };
  // A timed run that lies beside the latest.
  struct OtherRun {
    QString name;
    programs::ProgramLog log;
  };

  EditorDocument(RunnerThread& runner, Settings& settings);
  ~EditorDocument() override;

  Draft& draft() { return draft_; }
  Console& console() { return console_; }
  const std::optional<SourceFolder>& folder() const { return folder_; }
  bool isProgram() const { return folder_ || (!answer_ && isWholeProgram(draft_.text())); }
  // Set if the draft is a student's answer, which is checked against the teacher's exercise.
  const std::optional<Grade>& answer() const { return answer_; }
  // Throws Error.
  KernelFile parsed(const Parameters& overrides = {}) const;
  // As the latest run's findings name it.
  QString nameOfDraft() const;

  // These start anew, and forget what was found before. All but the first throw Error.
  void start(const QString& text);
  void open(const QString& fileOrFolder);
  // Shows its source and its log, and runs nothing.
  void openRun(const QString& path);
  // A copy, so that nothing here changes what the student handed in.
  void openAnswer(const Grade& grade);
  // Saves the draft, and edits another file of the folder. Throws Error.
  void switchTo(const QString& name);

  // Ends with checked(), unless it is cancelled. In a folder, the draft is saved first.
  void checkDraft(const RunOptions& options);
  // A program ends with what it has shown so far. The check of a kernel is cancelled.
  void stop();
  void cancel();
  // For when what kept the latest run from starting has been put right.
  void forgetProblem();

  bool busy() const { return busy_; }
  bool runsOnGpu() const { return busy_ && runsOnGpu_; }
  const Checked& latest() const { return latest_; }
  // Null unless the latest run was of a whole program.
  const programs::ProgramLog* latestProgram() const {
    return latest_ && latest_->program ? &*latest_->program : nullptr;
  }
  bool hasChangedSinceRun() const;
  bool isSolved(const QString& exercise) const;

  // The timed run before the latest, if there was one.
  const std::optional<programs::ProgramLog>& earlierRun() const { return earlierRun_; }
  const std::optional<OtherRun>& otherRun() const { return otherRun_; }
  // Throws Error unless it was timed.
  void layBeside(std::optional<OtherRun> other);

  // Run and Save then mean the draft.
  bool inFront() const { return inFront_; }
  void setInFront(bool inFront);

 Q_SIGNALS:
  void changed();
  void checked();
  // By another text altogether.
  void replaced();

 private:
  void forgetRun();
  CheckRequest requestFor(const RunOptions& options);
  void finish(const Checked& found);
  void setLatest(Checked found);

  RunnerThread& runner_;
  Settings& settings_;
  Draft draft_;
  std::optional<SourceFolder> folder_;
  QString mainFile_;  // Of the folder.
  std::optional<Grade> answer_;
  Checked latest_;
  std::optional<programs::ProgramLog> earlierRun_;
  std::optional<OtherRun> otherRun_;
  Console console_;
  std::stop_source stop_, interrupt_;
  bool busy_ = false, runsProgram_ = false, runsOnGpu_ = false, inFront_ = false;
};

}  // namespace gpulab
