#pragma once

#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class Lab;
class Language;

// Chooses the exercise and what the class handed in, and writes the grades out.
class ClassBar : public Panel {
  Q_OBJECT

 public:
  ClassBar(Lab& lab, Language& language);

 Q_SIGNALS:
  void said(const QString& message);

 protected:
  void refresh() override;

 private:
  void chooseExercise();
  // With no path, the same as before.
  void startGrading(const QString& path = {});
  void fillExportMenu();

  Lab& lab_;
  Language& language_;
  QString exerciseId_;  // Or the teacher's file.
  QLabel* exerciseLabel_ = makeLabel("muted");
  QComboBox* exercise_ = makeComboBox("classExercise");
  QComboBox* encoding_ = makeComboBox("classEncoding");
  QPushButton* folder_ = makeButton("primary", "classFolder");
  QPushButton* zip_ = makeButton("", "classZip");
  QPushButton* stop_ = makeButton("stop", "classStop");
  QPushButton* export_ = makeButton("menu", "classExport");
};

}  // namespace gpulab
