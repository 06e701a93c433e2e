// The sidebar, where the user chooses an experiment, its parameters and its variants, and starts or
// stops a run.
#pragma once

#include <QMap>

#include "ui/style/controls.h"
#include "ui/style/panel.h"

class QProgressBar;

namespace gpulab {

class ExperimentList;
class Lab;
class ParameterForm;
class VariantList;

class Sidebar : public Panel {
 public:
  explicit Sidebar(Lab& lab);

  // Applies any typed parameters first, and runs nothing if they are not valid.
  void run();
  void focusParameters();

 protected:
  void refresh() override;

 private:
  struct Choices {
    ParameterForm* parameters;
    VariantList* variants;
  };

  void showProgress();

  Lab& lab_;
  QWidget* choices_ = new QWidget;
  ExperimentList* experiments_;
  QMap<QString, Choices> choicesByExperiment_;
  QLabel* activity_ = makeLabel("small", "activity");
  QProgressBar* progress_;
  QPushButton* run_ = makeButton("primary", "run");
};

}  // namespace gpulab
