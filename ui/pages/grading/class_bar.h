// The controls above the class table: they choose the exercise and the submissions to grade, and
// export the grades.
#pragma once

#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class Lab;
class Language;

class ClassBar : public Panel {
  Q_OBJECT

 public:
  ClassBar(Lab& lab, Language& language);

 Q_SIGNALS:
  void messagePosted(const QString& message);

 protected:
  void refresh() override;

 private:
  void chooseExercise();
  // With no path, grades the previous submissions again.
  void startGrading(const QString& path = {});
  void fillExportMenu();

  Lab& lab_;
  Language& language_;
  QString exerciseId_;  // A built-in exercise's id, or the path of a teacher's exercise file.
  QLabel* exerciseLabel_ = makeLabel("muted");
  QComboBox* exercise_ = makeComboBox("classExercise");
  QComboBox* encoding_ = makeComboBox("classEncoding");
  QPushButton* folder_ = makeButton("primary", "classFolder");
  QPushButton* zip_ = makeButton("", "classZip");
  QPushButton* stop_ = makeButton("stop", "classStop");
  QPushButton* export_ = makeButton("menu", "classExport");
};

}  // namespace gpulab
