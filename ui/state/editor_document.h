// What is open in the editor: the user's kernel or program, its folder if it has several files, and
// the results of running it.
#pragma once

#include "gpu/device/device_info.h"
#include "gpu/run/grading/grading.h"
#include "ui/state/console.h"
#include "ui/state/draft.h"
#include "ui/state/source_folder.h"

namespace gpulab {

class RunnerThread;

class EditorDocument : public QObject {
  Q_OBJECT

 public:
  using Checked = std::shared_ptr<const Check>;

  struct RunOptions {
    Parameters overrides{};
    // The remaining options apply only to a whole program.
    programs::Confinement confinement = programs::Confinement::Full;
    std::optional<DeviceInfo> gpu{};
    int keepsLaunchesFrom = 0;
  };
  // A timed run that is shown beside the latest one for comparison.
  struct OtherRun {
    QString name;
    programs::ProgramLog log;
  };

  EditorDocument(RunnerThread& runner, Settings& settings);
  ~EditorDocument() override;

  Draft& draft() { return draft_; }
  const Draft& draft() const { return draft_; }
  Console& console() { return console_; }
  const std::optional<SourceFolder>& folder() const { return folder_; }
  bool isProgram() const { return folder_ || (!answer_ && isWholeProgram(draft_.text())); }
  // Set if the draft is a student's answer, which is checked against the teacher's exercise.
  const std::optional<Grade>& answer() const { return answer_; }
  // Throws Error.
  KernelFile parsed(const Parameters& overrides = {}) const;
  // The draft's file name as it appears in the latest run's findings.
  QString nameOfDraft() const;

  // These four replace the document and forget its results. All but start() throw Error.
  void start(const QString& text);
  void open(const QString& fileOrFolder);
  // Opens a saved run: shows its source and its log, and runs nothing.
  void openRun(const QString& path);
  // Opens a copy of a student's answer, so that editing cannot change what was handed in.
  void openAnswer(const Grade& grade);
  // Saves the draft, and edits another file of the folder. Throws Error.
  void switchTo(const QString& name);

  // Compiles and runs the draft on the worker, and emits checked() unless it is cancelled or the
  // draft cannot be parsed. In a folder, the draft is saved first.
  void checkDraft(const RunOptions& options);
  // Interrupts a whole program, keeping its results so far, or cancels the check of a kernel.
  void stop();
  void cancel();
  // Clears the latest result. Call this once its cause is fixed, as after installing nvcc.
  void forgetProblem();

  bool busy() const { return busy_; }
  bool runsOnGpu() const { return busy_ && runsOnGpu_; }
  const Checked& latest() const { return latest_; }
  // Null unless the latest run was of a whole program.
  const programs::ProgramLog* latestProgram() const {
    if (!latest_) return nullptr;
    const auto& program = latest_->program;
    return program ? &*program : nullptr;
  }
  bool hasChangedSinceRun() const;
  bool isSolved(const QString& exercise) const;

  // The timed run before the latest, if there was one.
  const std::optional<programs::ProgramLog>& earlierRun() const { return earlierRun_; }
  const std::optional<OtherRun>& otherRun() const { return otherRun_; }
  // Sets or clears the run to compare with. Throws Error if that run has no times.
  void layBeside(std::optional<OtherRun> other);

  // Whether the editor is visible. The Run and Save commands then apply to the draft.
  bool isEditorVisible() const { return isEditorVisible_; }
  void setEditorVisible(bool isEditorVisible);

 Q_SIGNALS:
  void changed();
  void checked();
  // Another document has taken this one's place. Ordinary edits do not emit this.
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
  QString mainFile_;  // The file in folder_ whose main() is run.
  std::optional<Grade> answer_;
  Checked latest_;
  std::optional<programs::ProgramLog> earlierRun_;
  std::optional<OtherRun> otherRun_;
  Console console_;
  std::stop_source stop_, interrupt_;
  bool busy_ = false, runsProgram_ = false, runsOnGpu_ = false, isEditorVisible_ = false;
};

}  // namespace gpulab
