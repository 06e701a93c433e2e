#pragma once

#include <QObject>

#include "gpu/matrix/user_matrix.h"
#include "ui/state/settings.h"

namespace gpulab {

// What the user has chosen under Experiments.
class Selection : public QObject {
  Q_OBJECT

 public:
  explicit Selection(Settings& settings);

  const Experiment& experiment() const { return *experiment_; }
  const Parameters& parameters() const { return choices_.parameters; }
  const QStringList& variants() const { return choices_.variants; }

  // These three do nothing while it is locked, which it is during a run.
  void chooseExperiment(const Experiment& experiment);
  void chooseParameters(const Parameters& parameters);
  void chooseVariants(const QStringList& variants);
  void setLocked(bool locked) { locked_ = locked; }

  // To a lesson. Until it is taken back, nothing that is chosen is kept.
  void lend();
  void takeBack();
  bool isLent() const { return users_.has_value(); }

  // The variant that the Data, Threads and Code pages show. Empty leaves it to them.
  const QString& focus() const { return focus_; }
  void setFocus(const QString& variant);

  // The numbers that input=own stands for. It may be null.
  const std::shared_ptr<const UserMatrix>& matrix() const { return matrix_; }
  void setMatrix(std::shared_ptr<const UserMatrix> matrix);

  // While a Scaling page is in sight, Run and Save mean its sweep.
  void countScalingPage(bool inSight);
  bool showsScaling() const { return scalingPages_ > 0; }

 Q_SIGNALS:
  void changed();
  // The experiment, its parameters or its variants: what a run would measure.
  void requestChanged();
  void matrixChanged();

 private:
  Settings& settings_;
  const Experiment* experiment_;
  ExperimentChoices choices_;
  QString focus_;
  std::optional<std::tuple<const Experiment*, ExperimentChoices, QString>> users_;  // While lent.
  std::shared_ptr<const UserMatrix> matrix_;
  int scalingPages_ = 0;
  bool locked_ = false;
};

}  // namespace gpulab
