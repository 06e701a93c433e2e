#include "ui/state/editor_document.h"

#include <QProcess>

#include "gpu/run/runner_thread.h"
#include "ui/state/settings.h"

namespace gpulab {

EditorDocument::EditorDocument(RunnerThread& runner, Settings& settings)
    : runner_(runner), settings_(settings), draft_(settings) {}

EditorDocument::~EditorDocument() {
  stop_.request_stop();
  interrupt_.request_stop();
}

void EditorDocument::start(const QString& text) {
  draft_.start(text);
  latest_.reset();
  console_.clear();
  cancel();
}

void EditorDocument::open(const QString& path) {
  draft_.open(path);
  latest_.reset();
  console_.clear();
  cancel();
}

void EditorDocument::checkDraft(programs::Confinement confinement, const Parameters& overrides) {
  cancel();
  try {
    draft_.reload();
    CheckRequest request{parseKernelOrProgram(draft_.text(), overrides), true, confinement};
    busy_ = true;
    runsProgram_ = request.file.isProgram;
    request.file.path = runsProgram_ ? draft_.origin() : draft_.path();
    request.arguments = QProcess::splitCommand(console_.arguments());
    request.input = console_.input().toUtf8();
    request.level = console_.checkLevel();
    const Stop stop = stop_.get_token();
    whenFinished(runsProgram_ ? runner_.submitProgram(request, console_.listen(), stop,
                                                      interrupt_.get_token())
                              : runner_.submit(request, stop),
                 this, stop, [this](const Checked& found) { finish(found); });
  } catch (const Error& error) {
    latest_ =
        std::make_shared<const Check>(Check{{.text = asCompiled(draft_.text())}, error.problem()});
  }
  Q_EMIT changed();
}

void EditorDocument::finish(const Checked& found) {
  busy_ = false;
  latest_ = found;
  if (found->file.isProgram) console_.finish();
  const auto& exercise = found->file.exercise;
  if (exercise && !found->problem && found->clean() && !found->file.isReference())
    settings_.setSolved(exercise->id);
  Q_EMIT checked();
  Q_EMIT changed();
}

void EditorDocument::stop() {
  busy_&& runsProgram_ ? static_cast<void>(interrupt_.request_stop()) : cancel();
}

void EditorDocument::cancel() {
  std::exchange(interrupt_, {}).request_stop();
  std::exchange(stop_, {}).request_stop();
  busy_ = false;
  Q_EMIT changed();
}

bool EditorDocument::isSolved(const QString& exercise) const {
  return settings_.isSolved(exercise);
}

void EditorDocument::setInFront(bool inFront) {
  inFront_ = inFront;
  Q_EMIT changed();
}

}  // namespace gpulab
