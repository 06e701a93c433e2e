// The "Check this machine" dialog, which lists the results of the checks in doctor.h.
#pragma once

#include <QDialog>
#include <QListWidget>

#include "ui/doctor/doctor.h"
#include "ui/style/controls.h"

namespace gpulab {

class DoctorDialog : public QDialog {
 public:
  // The open lesson, if it has slides, is offered first.
  DoctorDialog(OffscreenLab& offscreen, const Lesson& open, QWidget* parent);

  // Shows the dialog, runs the machine checks, and returns once the dialog is closed.
  void consult();

 private:
  void work(const std::function<QString()>& examine);
  QString checkLesson();
  void add(const Diagnosis& diagnosis);

  OffscreenLab& offscreen_;
  QList<Lesson> lessons_;
  int machineRows_ = 0;
  QLabel* headline_ = makeParagraph("headline", "doctorHeadline");
  QListWidget* list_ = new QListWidget;
  QComboBox* choice_ = makeComboBox("doctorLesson");
  QPushButton* check_ = makeButton("primary", "checkLesson");
  QPushButton* close_ = makeButton("", "closeDoctor");
};

}  // namespace gpulab
