#include "ui/pages/grading/class_bar.h"

#include <QFileInfo>
#include <QMenu>

#include "gpu/results/report_file.h"
#include "ui/grading/feedback_pages.h"
#include "ui/grading/moodle_worksheet.h"
#include "ui/grading/test_reports.h"
#include "ui/pages/code/kernel_dialogs.h"
#include "ui/state/lab.h"
#include "ui/style/file_dialog.h"
#include "ui/text/grades.h"
#include "ui/text/tr.h"

namespace gpulab {

ClassBar::ClassBar(Lab& lab, Language& language)
    : lab_(lab), language_(language), exerciseId_(builtInExercises().first()) {
  QHBoxLayout* row =
      makeRow({exerciseLabel_, exercise_, folder_, zip_, stop_, nullptr, encoding_, export_});
  row->setContentsMargins({});
  setLayout(row);
  exercise_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  exercise_->setMinimumContentsLength(28);
  exercise_->setMaxVisibleItems(20);
  encoding_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  for (const char* name : {"", "CP932", "CP866"}) encoding_->addItem(name, name);
  export_->setMenu(new QMenu(export_));

  const UsePath start = [this](const QString& path) { startGrading(path); };
  connect(exercise_, &QComboBox::activated, this, &ClassBar::chooseExercise);
  connect(encoding_, &QComboBox::activated, this, [this] { startGrading(); });
  connect(folder_, &QPushButton::clicked, this, [this, start] { askForFolder(this, start); });
  connect(zip_, &QPushButton::clicked, this,
          [this, start] { askToOpen(this, "ZIP (*.zip)", start); });
  connect(stop_, &QPushButton::clicked, &lab.classGrades, &ClassGrades::stop);
  connect(export_->menu(), &QMenu::aboutToShow, this, &ClassBar::fillExportMenu);
  follow(lab.classGrades);
}

void ClassBar::chooseExercise() {
  const UsePath use = [this](const QString& idOrPath) {
    reportingErrors(lab_, [&] {
      openExercise(idOrPath);
      exerciseId_ = idOrPath;
      startGrading();
    });
    markStale();
  };
  const QString chosen = exercise_->currentData().toString();
  markStale();
  chosen.isEmpty() ? askToOpen(this, Tr::tr("CUDA sources (*.cu)"), use) : use(chosen);
}

void ClassBar::startGrading(const QString& path) {
  const QStringList paths = path.isEmpty() ? lab_.classGrades.grading().paths : QStringList{path};
  if (paths.isEmpty()) return;
  lab_.classGrades.start(
      {.paths = paths, .exercise = exerciseId_, .encoding = encoding_->currentData().toString()});
}

void ClassBar::fillExportMenu() {
  QMenu& menu = *export_->menu();
  menu.clear();
  const QList<Grade>& grades = lab_.classGrades.grades();
  const auto offer = [&](const QString& title, const char* name,
                         const std::function<void(const UsePath&)>& ask, const UsePath& write) {
    menu.addAction(title, this,
                   [this, ask, write] {
                     ask([this, write](const QString& path) {
                       reportingErrors(lab_, [&] { write(path); });
                     });
                   })
        ->setObjectName(name);
  };
  offer(
      Tr::tr("Gradebook…"), "exportGradebook",
      [this](const UsePath& use) { askToSave(this, "grades.csv", {"CSV (*.csv)"}, use); },
      [&grades](const QString& path) {
        saveFile(text::csvFile(text::gradebook(grades)).toUtf8(), path);
      });
  offer(
      Tr::tr("Feedback pages…"), "exportFeedback",
      [this](const UsePath& use) { askForFolder(this, use); },
      [this, &grades](const QString& path) {
        writeFeedbackPages(grades, path, language_);
        Q_EMIT messagePosted(Tr::tr("Each student's page is in %1.").arg(path));
      });
  offer(
      Tr::tr("Fill in Moodle's worksheet…"), "exportWorksheet",
      [this](const UsePath& use) { askToOpen(this, "CSV (*.csv)", use); },
      [this, &grades](const QString& path) {
        Q_EMIT messagePosted(MoodleWorksheet(path).fillAndSave(grades));
      });
  offer(
      "JUnit XML…", "exportJunit",
      [this](const UsePath& use) { askToSave(this, "grades.xml", {"XML (*.xml)"}, use); },
      [&grades](const QString& path) { saveFile(junitXml(grades), path); });
}

void ClassBar::refresh() {
  const ClassGrades& grades = lab_.classGrades;
  for (QWidget* each : std::initializer_list<QWidget*>{exercise_, encoding_, folder_, zip_})
    each->setEnabled(!grades.busy());
  stop_->setVisible(grades.busy());
  export_->setEnabled(grades.isComplete());

  exercise_->clear();
  for (const QString& id : builtInExercises())
    exercise_->addItem(text::titleOf(openExercise(id)), id);
  if (!builtInExercises().contains(exerciseId_))
    exercise_->addItem(QFileInfo(exerciseId_).fileName(), exerciseId_);
  exercise_->addItem(Tr::tr("Your own exercise…"));
  exercise_->setCurrentIndex(exercise_->findData(exerciseId_));
  exerciseLabel_->setText(Tr::tr("Exercise"));
  exercise_->setAccessibleName(exerciseLabel_->text());
  encoding_->setItemText(0, Tr::tr("Names in UTF-8"));
  encoding_->setItemText(1, Tr::tr("Japanese Windows"));
  encoding_->setItemText(2, Tr::tr("Russian Windows"));
  encoding_->setAccessibleName(Tr::tr("How to read file names that are not UTF-8"));
  encoding_->setToolTip(asToolTip(encoding_->accessibleName()));
  folder_->setText(Tr::tr("Grade a folder…"));
  zip_->setText(Tr::tr("Grade a zip…"));
  stop_->setText(Tr::tr("Stop"));
  export_->setText(Tr::tr("Export"));
}

}  // namespace gpulab
