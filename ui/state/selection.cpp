#include "ui/state/selection.h"

namespace gpulab {

Selection::Selection(Settings& settings)
    : settings_(settings),
      experiment_(&settings.experiment()),
      choices_(settings.choices(*experiment_)) {
  connect(this, &Selection::requestChanged, this, &Selection::changed);
}

void Selection::chooseExperiment(const Experiment& experiment) {
  if (locked_ || &experiment == experiment_) return;
  experiment_ = &experiment;
  if (!isLent()) settings_.setExperiment(experiment);
  choices_ = settings_.choices(experiment);
  focus_.clear();
  Q_EMIT requestChanged();
}

void Selection::chooseParameters(const Parameters& parameters) {
  if (locked_ || parameters == choices_.parameters) return;
  choices_.parameters = parameters;
  if (!isLent()) settings_.setChoices(*experiment_, choices_);
  Q_EMIT requestChanged();
}

void Selection::chooseVariants(const QStringList& variants) {
  if (locked_) return;
  choices_.variants = variants;
  if (!isLent()) settings_.setChoices(*experiment_, choices_);
  Q_EMIT requestChanged();
}

void Selection::lend() {
  if (!isLent()) savedSelection_ = {experiment_, choices_, focus_};
}

void Selection::takeBack() {
  if (!savedSelection_) return;
  std::tie(experiment_, choices_, focus_) = *savedSelection_;
  savedSelection_.reset();
  Q_EMIT requestChanged();
}

void Selection::setFocus(const QString& variant) {
  focus_ = variant;
  Q_EMIT changed();
}

void Selection::setMatrix(std::shared_ptr<const UserMatrix> matrix) {
  matrix_ = std::move(matrix);
  Q_EMIT matrixChanged();
}

void Selection::countScalingPage(bool inSight) {
  scalingPages_ += inSight ? 1 : -1;
  // The signal is queued, since the page may be hiding because its window is being destroyed.
  QMetaObject::invokeMethod(this, &Selection::changed, Qt::QueuedConnection);
}

}  // namespace gpulab
