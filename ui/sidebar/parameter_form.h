// The sidebar's form for one experiment's presets and parameters, built from its Experiment.
#pragma once

#include "gpu/experiments/experiment.h"
#include "gpu/problem.h"
#include "ui/style/controls.h"

class QFormLayout;
class QLineEdit;

namespace gpulab {

class Lab;

class ParameterForm : public QWidget {
 public:
  ParameterForm(Lab& lab, const Experiment& experiment);

  void refresh();
  // Applies the typed values. If they are not valid, shows why and returns false.
  bool commit();

 private:
  struct Field {
    const Parameter& parameter;
    QLabel* label;
    QLineEdit* number = nullptr;
    QComboBox* choice = nullptr;

    QWidget* editor() const;
  };

  void addField(const Parameter& parameter);
  void fitLabels();
  void refreshField(const Field& field);
  void refreshPresets();
  QString valueOf(const Parameter& parameter) const;
  QString problemText() const;
  bool apply(const Parameters& typed);
  void discardTyping();

  Lab& lab_;
  const Experiment& experiment_;
  QFormLayout* form_;
  QLabel* presetLabel_ = makeLabel("muted");
  QComboBox* presets_ = makeComboBox("preset");
  QPushButton* more_ = makeButton("link", "more");
  QLabel* message_ = makeParagraph("bad", "parameterProblem");
  std::vector<Field> fields_;
  Parameters shown_;
  std::optional<Problem> problem_;
};

}  // namespace gpulab
