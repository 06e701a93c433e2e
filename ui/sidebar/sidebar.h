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

// What to run, and the button that runs or stops it.
class Sidebar : public Panel {
 public:
  explicit Sidebar(Lab& lab);

  // Takes up what has been typed first.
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
