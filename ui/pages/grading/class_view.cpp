#include "ui/pages/grading/class_view.h"

#include <QHeaderView>

#include "gpu/exercises/first_line.h"
#include "ui/pages/code/kernel_dialogs.h"
#include "ui/pages/grading/class_bar.h"
#include "ui/state/lab.h"
#include "ui/text/grades.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

bool hasPassed(const Grade& grade) { return grade.check.result() == "pass"; }

}  // namespace

ClassView::ClassView(Lab& lab, Language& language) : lab_(lab) {
  auto* bar = new ClassBar(lab, language);
  QVBoxLayout* column = makeCard(this);
  QHBoxLayout* top = makeRow({headline_, back_});
  top->setStretch(0, 1);
  column->addLayout(top);
  column->addWidget(summary_);
  column->addWidget(bar);
  column->addWidget(table_, 1);
  column->addWidget(legend_);
  QHBoxLayout* foot = makeRow({fault_, open_}, 16);
  foot->setStretch(0, 1);
  column->addLayout(foot);
  fault_->setFixedHeight(60);
  fault_->setTextInteractionFlags(Qt::TextSelectableByMouse);

  sorted_->setSourceModel(model_);
  sorted_->setSortRole(ClassModel::sortRole);
  sorted_->setSortLocaleAware(true);
  table_->setObjectName("classTable");
  table_->setModel(sorted_);
  table_->setSelectionBehavior(QTableView::SelectRows);
  table_->setSelectionMode(QTableView::SingleSelection);
  table_->setTabKeyNavigation(false);
  table_->setShowGrid(false);
  table_->setWordWrap(false);
  table_->verticalHeader()->hide();
  table_->verticalHeader()->setDefaultSectionSize(26);
  QHeaderView* header = table_->horizontalHeader();
  header->setHighlightSections(false);
  header->setSortIndicator(-1, Qt::AscendingOrder);
  header->setMaximumSectionSize(280);
  header->setResizeContentsPrecision(100);
  table_->setSortingEnabled(true);

  connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
    message_.clear();
    markStale();
  });
  connect(bar, &ClassBar::messagePosted, this, [this](const QString& message) {
    message_ = message;
    markStale();
  });
  connect(table_, &QTableView::activated, this, &ClassView::openChosen);
  connect(open_, &QPushButton::clicked, this, &ClassView::openChosen);
  connect(back_, &QPushButton::clicked, this, &ClassView::closed);
  follow(lab.classGrades);
}

const Grade* ClassView::chosen() const {
  const QModelIndex index = sorted_->mapToSource(table_->currentIndex());
  return index.isValid() ? &model_->gradeAt(index.row()) : nullptr;
}

void ClassView::openChosen() {
  if (const Grade* grade = chosen(); grade && !grade->submission.problem)
    openAnswer(lab_, this, *grade);
}

QString ClassView::headline() const {
  const ClassGrades& all = lab_.classGrades;
  if (all.total() == 0)
    return all.busy() ? Tr::tr("Running the exercise's reference…")
                      : Tr::tr("Choose the exercise, and then what the class handed in");
  if (!all.isComplete())
    return Tr::tr("Checked: %1 of %2").arg(all.grades().size()).arg(all.total());
  const QList<Grade> best = bestOfEachStudent(all.grades());
  return Tr::tr("Students who passed: %1 of %2")
      .arg(std::ranges::count_if(best, hasPassed))
      .arg(best.size());
}

// Counts the students who failed in each way, commonest first, since that is what the teacher
// should discuss in the next class. If most files answer another exercise, says that instead.
QString ClassView::faultSummary() const {
  QMap<QString, int> files;
  QMap<QString, int> otherExercises;
  const QList<Grade> best = bestOfEachStudent(lab_.classGrades.grades());
  for (const Grade& each : best) {
    if (hasPassed(each)) continue;
    ++files[text::resultOf(each.check)];
    const KernelFile& file = each.check.file;
    const QString id = firstLineOf(file.text).value_or(Parameters()).value("exercise");
    if (!id.isEmpty() && file.exercise && id != file.exercise->id &&
        ++otherExercises[id] > best.size() / 2)
      return Tr::tr(
                 "Most of these files answer the exercise “%1”. Choose that one, and grade again.")
          .arg(id.left(60));
  }
  QStringList names = files.keys();
  std::ranges::sort(names, {},
                    [&](const QString& name) { return std::pair(-files.value(name), name); });
  for (QString& name : names) name += ": " + QString::number(files.value(name));
  return names.join(" · ");
}

void ClassView::refresh() {
  model_->setGrades(lab_.classGrades.grades());
  table_->resizeColumnsToContents();
  for (const int column : {ClassModel::Student, ClassModel::File})
    table_->setColumnWidth(column, table_->columnWidth(column) + 24);
  headline_->setText(headline());
  summary_->setText(lab_.classGrades.grades().isEmpty()
                        ? Tr::tr("A file or a folder for each student, or Moodle's download of all "
                                 "submissions. Their code runs confined.")
                        : faultSummary());
  showText(legend_,
           lab_.classGrades.grades().isEmpty()
               ? QString()
               : Tr::tr("✓ passed · △ right, but over a limit · ✗ failed · — not run. An answer "
                        "with any △ keeps only the exercise's over-limit share of its points."));
  table_->setAccessibleName(headline_->text());
  back_->setText(Tr::tr("Back to the lessons"));

  const Grade* grade = chosen();
  fault_->setText(!message_.isEmpty() || !grade
                      ? message_
                      : sentences(QStringList{hasPassed(*grade) ? text::passed(grade->check)
                                                                : text::faultOf(grade->check)} +
                                  text::notesOn(grade->check)));
  open_->setText(Tr::tr("Open in the editor"));
  open_->setEnabled(grade && !grade->submission.problem);
}

}  // namespace gpulab
