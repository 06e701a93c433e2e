#include "ui/lessons/player.h"

#include <QFileInfo>

#include "gpu/required.h"
#include "ui/lessons/quotes.h"
#include "ui/state/lab.h"
#include "ui/text/findings.h"
#include "ui/text/grades.h"
#include "ui/text/numbers.h"
#include "ui/text/problems.h"
#include "ui/text/summary.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

// Says which part of a slide comes from the simulator, if any does.
QString noteOnSimulator(const LiveBlock& live, const QList<Quote>& quotes) {
  const auto isCount = [](const Quote& each) {
    return needsNoTimedRun(each) && each.name != "set" && each.name != "findings";
  };
  if (std::ranges::any_of(quotes, isCount)) return Tr::tr("Counts are from the simulator");
  if (live.page == "threads" || (live.kernel && live.page == "data"))
    return Tr::tr("Drawn from a run in the simulator");
  return live.kernel && !live.isExercise ? Tr::tr("Simulated, so without times") : QString();
}

}  // namespace

QString verdictOnKernel(const Check& check) {
  if (check.problem) return text::describe(*check.problem);
  if (check.log.findings.isEmpty()) return (check.clean() ? "✓ " : "✗ ") + text::passed(check);
  const Finding& first = check.log.findings.first();
  return "✗ " + text::titleOf(first) + ": " + text::explain(first);
}

QString startOfOutput(const Check& check) {
  constexpr int mostLines = 4, mostLetters = 400;
  if (!check.program) return {};
  return QString::fromUtf8(check.program->output)
      .section('\n', 0, mostLines - 1)
      .left(mostLetters)
      .trimmed();
}

Player::Player(Lab& lab) : lab_(lab) {
  const auto follow = [this]<typename... Parts>(const Parts&... parts) {
    (connect(&parts, &Parts::changed, this, &Player::advance, Qt::QueuedConnection), ...);
  };
  follow(lab.selection, lab.devices, lab.history, lab.runs, lab.simulations);
  connect(&lab, &Lab::started, this, [this] { failure_.reset(); });
  connect(&lab, &Lab::failed, this, [this](const Problem& problem) { failure_ = problem; });

  // Reloading is delayed, since an editor saves in several steps. The folder is watched too, since
  // many editors replace the file, which ends the watch on it.
  reloading_.setSingleShot(true);
  reloading_.setInterval(150);
  connect(&watcher_, &QFileSystemWatcher::fileChanged, &reloading_, qOverload<>(&QTimer::start));
  connect(&watcher_, &QFileSystemWatcher::directoryChanged, &reloading_,
          qOverload<>(&QTimer::start));
  connect(&reloading_, &QTimer::timeout, this, [this] {
    if (QFileInfo(lesson_.path).lastModified() != readAt_ || reloadError_) reload();
  });
}

void Player::open(const Lesson& lesson) {
  close();
  lesson_ = lesson;
  readAt_ = QFileInfo(lesson.path).lastModified();
  if (!lesson.isBuiltIn() && !lesson.path.isEmpty())
    watcher_.addPaths({lesson.path, QFileInfo(lesson.path).path()});
  go(0);
}

void Player::close() {
  if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
    watcher_.removePaths(watched);
  reloading_.stop();
  lesson_ = {};
  reloadError_.reset();
  go(0);
}

void Player::reload() {
  if (!slide()) return;
  readAt_ = QFileInfo(lesson_.path).lastModified();
  if (!lesson_.isBuiltIn() && readAt_.isValid()) watcher_.addPath(lesson_.path);
  try {
    const QString title = slide()->title;
    lesson_ = openLesson(lesson_.idOrPath());
    reloadError_.reset();
    // Find the current slide again by its title, since slides may have been added above it.
    const QList<Slide>& slides = lesson_.slides;
    const bool findable = std::ranges::count(slides, title, &Slide::title) == 1;
    index_ = findable ? std::ranges::find(slides, title, &Slide::title) - slides.begin()
                      : std::min<int>(index_, slides.size() - 1);
    if (!paused_) go(index_, answer());
  } catch (const Error& error) {
    reloadError_ = error.problem();
    Q_EMIT changed();
  }
}

void Player::go(int index, Answer answer) {
  index_ = std::max(0, std::min<int>(index, lesson_.slides.size() - 1));
  revealed_ = answer == Answer::Revealed;
  paused_ = false;
  step_ = 0;
  if (slide()) lab_.selection.lend();
  Q_EMIT moved();
  Q_EMIT stepped();
  replay();
}

void Player::stepTo(int step) {
  step_ = step;
  Q_EMIT stepped();
  Q_EMIT changed();
}

void Player::next() {
  if (hidesAnswer()) {
    revealed_ = true;
    Q_EMIT changed();
  } else if (hasStepsLeft()) {
    stepTo(step_ + 1);
  } else if (index_ + 1 < lesson_.slides.size()) {
    go(index_ + 1);
  }
}

void Player::previous() {
  if (step_ > 0) return stepTo(step_ - 1);
  if (index_ == 0) return;
  go(index_ - 1, Answer::Revealed);
  stepTo(slide()->lastStep());
}

void Player::pause() {
  paused_ = true;
  pendingAction_ = PendingAction::Nothing;
  if (lab_.selection.isLent()) lab_.runs.stop();
  advance();
}

void Player::giveLabBack() {
  if (const auto& userCheck = lab_.document.latest();
      userCheck && !userCheck->problem && !userCheck->file.isProgram)
    lab_.userKernel.show(userCheck);
  lab_.selection.takeBack();
}

void Player::replay() {
  failure_.reset();
  pendingAction_ =
      !paused_ && slide() && slide()->live ? PendingAction::Choose : PendingAction::Nothing;
  if (pendingAction_ == PendingAction::Choose && lab_.runs.running() && !live().variants.isEmpty())
    lab_.stop();
  advance();
}

bool Player::needsRun() const {
  return live().runsExperiment() && ((live().page != "threads" && live().page != "scaling") ||
                                     !std::ranges::all_of(slide()->quotes, needsNoTimedRun));
}

// Carries out the pending action if the lab is idle. It is called again on each change in the lab.
void Player::advance() {
  if ((paused_ || !slide()) && lab_.selection.isLent() && !lab_.runs.running()) giveLabBack();
  if (pendingAction_ != PendingAction::Nothing && lab_.devices.current() && !lab_.runs.running())
    carryOut(std::exchange(pendingAction_, PendingAction::Nothing));
  Q_EMIT changed();
}

void Player::carryOut(PendingAction action) {
  const LiveBlock& block = live();
  if (block.kernel) {
    if (const auto found = lab_.simulations.checked(*block.kernel))
      return lab_.userKernel.show(found);
    pendingAction_ = action;  // The simulation has not finished yet.
  } else if (action == PendingAction::Sweep) {
    sweep();
  } else if (block.runsExperiment()) {
    lab_.selection.chooseExperiment(experimentNamed(block.experiment));
    lab_.selection.chooseParameters(block.parameters);
    lab_.selection.chooseVariants(block.variants);
    lab_.selection.setFocus(block.variants.last());
    if (needsRun()) lab_.runs.runMissing();
    if (block.page == "scaling") pendingAction_ = PendingAction::Sweep;
  }
}

// Shows the slide's sweep. A matching one in the history is reused if each of its variants ran on
// the CPU or on the current device; otherwise a new sweep is run.
void Player::sweep() {
  const Experiment& experiment = lab_.selection.experiment();
  const Request request = lab_.runs.request();
  const QList<qint64> values =
      defaultSweepValues(experiment, request.parameters, experiment.sizeKey);
  const Parameters start = experiment.change(
      request.parameters, {{experiment.sizeKey, QString::number(values.value(0, 1))}});
  for (const Sweep& each : lab_.history.sweeps()) {
    const auto has = [&](const QString& variant) {
      const Result* result = each.points.first().find(variant);
      return result &&
             (result->isHostCode() || (result->device == lab_.devices.current()->id &&
                                       result->machine == lab_.devices.current()->machine));
    };
    if (each.key == experiment.sizeKey && each.points.size() == values.size() &&
        each.points.value(0).parameters == start && std::ranges::all_of(request.variants, has))
      return lab_.history.open(each);
  }
  if (!lab_.devices.hasFallenBack()) lab_.runs.run(Sweeper(request, experiment.sizeKey, values));
}

bool Player::settled() const {
  if (!slide() || !slide()->live) return true;
  if (pendingAction_ != PendingAction::Nothing || lab_.runs.running()) return false;
  for (const Quote& quote : slide()->quotes) valueOf(quote, live(), lab_);
  return !lab_.simulations.busy();
}

QMap<QString, QString> Player::figures() const {
  QMap<QString, QString> texts;
  const bool known = settled();
  for (const Quote& quote : slide()->quotes) {
    const QString text =
        pendingAction_ == PendingAction::Nothing ? valueOf(quote, live(), lab_).text : QString();
    texts[quote.text()] = !text.isEmpty() ? text : known ? text::noValue : "…";
  }
  return texts;
}

QString Player::provenance() const {
  if (!slide()->live || hidesAnswer() || pendingAction_ != PendingAction::Nothing) return {};
  const LiveBlock& block = live();
  if (block.page == "temperature" && slide()->quotes.isEmpty()) return {};
  if (block.timeline)
    return Tr::tr("Recorded on %1").arg(required(block.timeline->profile).hardware);
  if (block.diagram)
    return block.diagram->demonstration ? Tr::tr("Drawn from a run in the simulator") : QString();
  QStringList parts{
      text::provenance(
          (needsRun() ? lab_.history.report().results : QList<Result>()) +
          (block.page == "scaling" ? lab_.history.sweep().results() : QList<Result>())),
      noteOnSimulator(block, slide()->quotes)};
  parts.removeAll({});
  return parts.join(" · ");
}

// A sentence for each of the slide's variants that went wrong, unless the slide means it to.
QStringList Player::failedVariants() const {
  if (!needsRun() || lab_.selection.experiment().id != live().experiment) return {};
  const Report& report = lab_.history.report();
  QStringList found;
  for (const QString& variant : live().variants) {
    const Result* result = report.find(variant);
    if (!result || !result->reason) continue;
    const Problem& reason = *result->reason;
    const bool meant =
        result->ran() && lab_.selection.experiment().variant(variant).role == Role::Mistake;
    const bool spare =
        result->status == Status::Skipped && std::ranges::any_of(report.results, &Result::ran) &&
        std::ranges::none_of(slide()->quotes,
                             [&](const Quote& each) { return each.arguments.contains(variant); });
    if (!meant && !spare)
      found << text::variantName(report, variant) + ": " + text::describe(reason);
  }
  return found;
}

QStringList Player::unmetExpectations() const {
  if (!slide()->live) return {};
  const LiveBlock& block = live();
  if (failure_) return {text::describe(*failure_)};
  if (const auto checked = block.kernel ? lab_.simulations.checked(*block.kernel) : nullptr) {
    if (const auto& problem = checked->problem) return {text::describe(*problem)};
  }
  QStringList found = failedVariants();
  if (!found.isEmpty()) return found;
  for (const Expectation& each : block.expectations) {
    const QuotedValue value = valueOf(each.quote, block, lab_);
    if (value.number && each.holdsFor(*value.number)) continue;
    found << Tr::tr("The slide expects “%1”, but here that figure is %2.")
                 .arg(each.quote.text() + ' ' + each.relation + ' ' +
                          QString::number(each.bound, 'g', 15),
                      value.text.isEmpty() ? text::noValue : value.text);
  }
  for (const Quote& quote : found.isEmpty() ? slide()->quotes : QList<Quote>()) {
    if (valueOf(quote, block, lab_).text.isEmpty())
      found << Tr::tr("This run does not give “%1”.").arg(quote.text());
  }
  return found;
}

}  // namespace gpulab
