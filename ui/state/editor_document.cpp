#include "ui/state/editor_document.h"

#include "gpu/run/runner_thread.h"
#include "ui/state/settings.h"

namespace gpulab {

EditorDocument::EditorDocument(RunnerThread& runner, Settings& settings)
    : runner_(runner), settings_(settings), draft_(settings) {}

void EditorDocument::start(const QString& text) {
  draft_.start(text);
  latest_.reset();
  cancel();
}

void EditorDocument::open(const QString& path) {
  draft_.open(path);
  latest_.reset();
  cancel();
}

void EditorDocument::checkDraft(const Parameters& overrides) {
  cancel();
  try {
    draft_.reload();
    KernelFile file = parseKernelFile(draft_.text(), overrides);
    file.path = draft_.path();
    busy_ = true;
    const Stop stop = stop_.get_token();
    whenFinished(runner_.submit(CheckRequest{.file = file, .explained = true}, stop), this, stop,
                 [this](const Checked& found) { finish(found); });
  } catch (const Error& error) {
    latest_ =
        std::make_shared<const Check>(Check{{.text = asCompiled(draft_.text())}, error.problem()});
  }
}

void EditorDocument::finish(const Checked& found) {
  busy_ = false;
  latest_ = onShow_ = found;
  const auto& exercise = found->file.exercise;
  if (exercise && !found->problem && found->clean() && !found->file.isReference())
    settings_.setSolved(exercise->id);
  Q_EMIT checked();
}

void EditorDocument::cancel() {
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
