// What the user has chosen under Experiments: the experiment, its parameters and its variants.
#pragma once

#include <QObject>

#include "gpu/matrix/user_matrix.h"
#include "ui/state/settings.h"

namespace gpulab {

class Selection : public QObject {
  Q_OBJECT

 public:
  explicit Selection(Settings& settings);

  const Experiment& experiment() const { return *experiment_; }
  const Parameters& parameters() const { return choices_.parameters; }
  const QStringList& variants() const { return choices_.variants; }

  // The three choose functions do nothing while the selection is locked, as it is during a run.
  void chooseExperiment(const Experiment& experiment);
  void chooseParameters(const Parameters& parameters);
  void chooseVariants(const QStringList& variants);
  void setLocked(bool locked) { locked_ = locked; }

  // Lets a lesson change the selection. Nothing is saved to the settings until takeBack(), which
  // restores the user's own choices.
  void lend();
  void takeBack();
  bool isLent() const { return savedSelection_.has_value(); }

  // The variant that the Data, Threads and Code pages show. If it is empty, each picks its default.
  const QString& focus() const { return focus_; }
  void setFocus(const QString& variant);

  // The user's matrix, which the parameter input=own refers to. It may be null.
  const std::shared_ptr<const UserMatrix>& matrix() const { return matrix_; }
  void setMatrix(std::shared_ptr<const UserMatrix> matrix);

  // Scaling pages call this as they are shown and hidden. While one is visible, the Run and Save
  // commands apply to the sweep.
  void countScalingPage(bool inSight);
  bool showsScaling() const { return scalingPages_ > 0; }

 Q_SIGNALS:
  void changed();
  // Emitted when the experiment, its parameters or its variants change.
  void requestChanged();
  void matrixChanged();

 private:
  Settings& settings_;
  const Experiment* experiment_;
  ExperimentChoices choices_;
  QString focus_;
  // The user's own experiment, choices and focus, kept while a lesson has the selection.
  std::optional<std::tuple<const Experiment*, ExperimentChoices, QString>> savedSelection_;
  std::shared_ptr<const UserMatrix> matrix_;
  int scalingPages_ = 0;
  bool locked_ = false;
};

}  // namespace gpulab
