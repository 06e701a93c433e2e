#include "ui/state/puzzle.h"

#include <QDir>

#include "gpu/exercises/first_line.h"
#include "gpu/results/report_file.h"
#include "gpu/run/exercises/solve.h"
#include "gpu/run/runner_thread.h"
#include "ui/state/settings.h"
#include "ui/text/comments.h"

namespace gpulab {

Puzzle::Puzzle(RunnerThread& runner, Settings& settings) : runner_(runner), settings_(settings) {
  autosaveTimer_.setSingleShot(true);
  autosaveTimer_.setInterval(300);
  connect(&autosaveTimer_, &QTimer::timeout, this, &Puzzle::autosave);
}

Puzzle::~Puzzle() {
  stop_.request_stop();
  const QSignalBlocker silence(this);
  autosave();
}

QString Puzzle::savedPath() const {
  return settings_.folder() + "/puzzles/" + exercise_->id + ".cu";
}

QString Puzzle::starter() const {
  return text::withLocalComments(
      withoutFirstLine(starterBeside(exercise_->id).value_or(QString())));
}

bool Puzzle::isSolved() const { return exercise_ && settings_.isSolved(exercise_->id); }

void Puzzle::open(const QString& id) {
  autosave();
  std::exchange(stop_, {}).request_stop();
  exercise_ = std::make_shared<const Exercise>(openExercise(id));
  key_.reset();
  latest_.reset();
  hintsShown_ = 0;
  isUnsaved_ = false;
  text_ = starter();
  if (const auto unread = problemIn([this] {
        if (QFile::exists(savedPath())) text_ = readKernelText(savedPath());
      }))
    Q_EMIT failed(*unread);
  findAnswerKey();
}

void Puzzle::findAnswerKey() {
  problem_.reset();
  busy_ = true;
  const Stop stop = stop_.get_token();
  const auto solveReference = [exercise = exercise_, stop] {
    return std::make_shared<const AnswerKey>(solve(referenceOf(exercise), {stop}));
  };
  const auto finish = [this](const std::shared_ptr<const AnswerKey>& key,
                             const std::optional<Problem>& problem = {}) {
    key_ = key;
    problem_ = problem;
    busy_ = false;
    Q_EMIT changed();
  };
  whenFinished(runner_.submitWork(solveReference, stop), this, stop, finish,
               [finish](const Problem& problem) { finish(nullptr, problem); });
  Q_EMIT changed();
}

void Puzzle::edit(const QString& text) {
  if (!exercise_ || std::exchange(text_, text) == text) return;
  isUnsaved_ = true;
  // A running timer is not restarted, or steady typing would put the autosave off for ever.
  if (!autosaveTimer_.isActive()) autosaveTimer_.start();
  Q_EMIT changed();
}

void Puzzle::autosave() {
  autosaveTimer_.stop();
  if (!isUnsaved_) return;
  QDir(settings_.folder()).mkpath("puzzles");
  const auto unsaved = problemIn([this] { saveFile(text_.toUtf8(), savedPath()); });
  isUnsaved_ = unsaved.has_value();
  if (unsaved) Q_EMIT failed(*unsaved);
}

bool Puzzle::wouldBeLost() {
  autosave();
  return isUnsaved_;
}

void Puzzle::run() {
  if (!exercise_) return;
  if (!key_ && !busy_) findAnswerKey();
  KernelFile file;
  if (const auto unread = problemIn([&] { file = parseKernelFile(text_, {}, exercise_); })) {
    latest_ = std::make_shared<const Check>(Check{{.text = asCompiled(text_)}, unread});
    return Q_EMIT changed();
  }
  busy_ = true;
  const Stop stop = stop_.get_token();
  whenFinished(runner_.submit(CheckRequest{.file = file, .key = key_}, stop), this, stop,
               [this](const std::shared_ptr<const Check>& found) {
                 latest_ = found;
                 busy_ = false;
                 if (!found->problem && found->clean()) settings_.setSolved(exercise_->id);
                 Q_EMIT changed();
               });
  Q_EMIT changed();
}

void Puzzle::stop() {
  std::exchange(stop_, {}).request_stop();
  if (std::exchange(busy_, false)) Q_EMIT changed();
}

const Case* Puzzle::caseOnShow() const {
  if (!key_) return nullptr;
  const auto found = std::ranges::find(
      key_->cases, latest_ ? latest_->report.parameters : Parameters(), &Case::size);
  return found == key_->cases.end() ? &key_->cases.first() : &*found;
}

void Puzzle::showHint() {
  ++hintsShown_;
  Q_EMIT changed();
}

}  // namespace gpulab
