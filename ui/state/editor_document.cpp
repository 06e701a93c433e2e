#include "ui/state/editor_document.h"

#include <QDir>
#include <QProcess>

#include "gpu/exercises/starters.h"
#include "gpu/programs/program_file.h"
#include "gpu/required.h"
#include "gpu/run/check_program.h"
#include "gpu/run/runner_thread.h"
#include "gpu/text_file.h"
#include "ui/state/settings.h"
#include "ui/text/comments.h"

namespace gpulab {

EditorDocument::EditorDocument(RunnerThread& runner, Settings& settings)
    : runner_(runner), settings_(settings), draft_(settings) {
  draft_.suggest(text::withLocalComments(exampleProgram("hello")));
}

EditorDocument::~EditorDocument() {
  stop_.request_stop();
  interrupt_.request_stop();
}

QString EditorDocument::nameOfDraft() const {
  if (folder_)
    return QFileInfo(QDir(folder_->path()), mainFile_).dir().relativeFilePath(draft_.origin());
  return latestProgram() ? latestProgram()->mainFile : latest_ ? latest_->mainFile : QString();
}

KernelFile EditorDocument::parsed(const Parameters& overrides) const {
  KernelFile file = answer_
                        ? parseKernelFile(draft_.text(), overrides, answer_->check.file.exercise)
                        : parseKernelOrProgram(draft_.text(), overrides);
  file.path = answer_ ? answer_->submission.path : file.isProgram ? draft_.origin() : draft_.path();
  file.sharesFolder = answer_ && answer_->check.file.sharesFolder;
  return file;
}

bool EditorDocument::hasChangedSinceRun() const {
  return latest_ && (folder_ ? draft_.modified() : latest_->file.text != asCompiled(draft_.text()));
}

void EditorDocument::setLatest(Checked found) {
  if (latestProgram() && latestProgram()->profile) earlierRun_ = *latestProgram();
  latest_ = std::move(found);
}

void EditorDocument::forgetRun() {
  folder_.reset();
  answer_.reset();
  otherRun_.reset();
  setLatest(nullptr);
  console_.clear();
  Q_EMIT replaced();
  cancel();
}

void EditorDocument::start(const QString& text) {
  draft_.start(text);
  forgetRun();
}

void EditorDocument::open(const QString& fileOrFolder) {
  const auto folder =
      QFileInfo(fileOrFolder).isDir() ? std::optional(SourceFolder(fileOrFolder)) : std::nullopt;
  draft_.open(folder ? QDir(folder->path()).filePath(folder->mainFiles().first()) : fileOrFolder);
  forgetRun();
  folder_ = folder;
  mainFile_ = folder ? folder->mainFiles().first() : QString();
}

void EditorDocument::openRun(const QString& path) {
  const programs::ProgramLog log = programs::openRun(path);
  start(log.sources.value(log.mainFile));
  setLatest(std::make_shared<const Check>(
      checkOf({.text = asCompiled(draft_.text()), .isProgram = true}, log)));
  console_.show(log.output + log.errorOutput);
  Q_EMIT changed();
}

void EditorDocument::openAnswer(const Grade& grade) {
  start(namingFile(grade.submission.name, [&] { return readKernelText(grade.submission.path); }));
  answer_ = grade;
}

void EditorDocument::switchTo(const QString& name) {
  draft_.saveChanges();
  const SourceFolder& folder = required(folder_);
  draft_.open(QDir(folder.path()).filePath(name));
  if (folder.mainFiles().contains(name) && std::exchange(mainFile_, name) != name)
    setLatest(nullptr);
  Q_EMIT changed();
}

void EditorDocument::layBeside(std::optional<OtherRun> other) {
  if (other && !other->log.profile) throw Error(Code::NotTimed, {{key::file, other->name}});
  otherRun_ = std::move(other);
  Q_EMIT changed();
}

CheckRequest EditorDocument::requestFor(const RunOptions& options) {
  CheckRequest request{.explained = true,
                       .confinement = options.confinement,
                       .arguments = QProcess::splitCommand(console_.arguments()),
                       .input = console_.input().toUtf8(),
                       .level = console_.checkLevel(),
                       .keepsLaunchesFrom = options.keepsLaunchesFrom};
  draft_.reload();
  if (!folder_) {
    request.file = parsed(options.overrides);
    return request;
  }

  draft_.saveChanges();
  folder_ = SourceFolder(required(folder_).path());
  const SourceFolder& folder = required(folder_);
  if (!folder.mainFiles().contains(mainFile_)) mainFile_ = folder.mainFiles().first();
  const QFileInfo main(QDir(folder.path()), mainFile_);
  request.file = {.path = main.filePath(),
                  .text = asCompiled(readKernelText(main.filePath())),
                  .isProgram = true};
  for (const QString& name : folder.companions())
    request.otherSources << main.dir().relativeFilePath(QDir(folder.path()).filePath(name));
  return request;
}

void EditorDocument::checkDraft(const RunOptions& options) {
  cancel();
  try {
    const CheckRequest request = requestFor(options);
    busy_ = true;
    runsProgram_ = request.file.isProgram;
    runsOnGpu_ = runsProgram_ && options.gpu;
    const Stop stop = stop_.get_token();
    whenFinished(runsProgram_ ? runner_.submitProgram(request, options.gpu, console_.listen(), stop,
                                                      interrupt_.get_token())
                              : runner_.submit(request, stop),
                 this, stop, [this](const Checked& found) { finish(found); });
  } catch (const Error& error) {
    setLatest(
        std::make_shared<const Check>(Check{{.text = asCompiled(draft_.text())}, error.problem()}));
  }
  Q_EMIT changed();
}

void EditorDocument::finish(const Checked& found) {
  busy_ = false;
  setLatest(found);
  console_.finish();
  const auto& exercise = found->file.exercise;
  if (exercise && !found->problem && found->clean() && !found->file.isReference() && !answer_)
    settings_.setSolved(exercise->id);
  Q_EMIT checked();
  Q_EMIT changed();
}

void EditorDocument::stop() {
  if (!busy_ || !runsProgram_) return cancel();
  interrupt_.request_stop();
}

void EditorDocument::cancel() {
  std::exchange(interrupt_, {}).request_stop();
  std::exchange(stop_, {}).request_stop();
  busy_ = false;
  console_.finish();
  Q_EMIT changed();
}

void EditorDocument::forgetProblem() {
  setLatest(nullptr);
  Q_EMIT changed();
}

bool EditorDocument::isSolved(const QString& exercise) const {
  return settings_.isSolved(exercise);
}

void EditorDocument::setEditorVisible(bool isEditorVisible) {
  isEditorVisible_ = isEditorVisible;
  Q_EMIT changed();
}

}  // namespace gpulab
