#include "ui/pages/code/exercises_view.h"

#include <QRegularExpression>
#include <QScrollArea>

#include "ui/pages/code/kernel_dialogs.h"
#include "ui/state/lab.h"
#include "ui/text/comments.h"
#include "ui/text/grades.h"
#include "ui/text/tr.h"

namespace gpulab {

ExercisesView::ExercisesView(Lab& lab) : lab_(lab) {
  auto* column = new QVBoxLayout(this);
  auto* list = new QWidget;
  auto* items = new QVBoxLayout(list);
  items->setContentsMargins(0, 0, 8, 0);
  auto* scroller = new QScrollArea;
  scroller->setObjectName("exerciseList");
  scroller->setWidget(list);
  scroller->setWidgetResizable(true);
  scroller->setFrameShape(QFrame::NoFrame);
  scroller->setFocusPolicy(Qt::NoFocus);
  scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  list->setAutoFillBackground(false);
  column->addWidget(headline_);
  column->addWidget(scroller, 1);
  for (const QString& id : builtInExercises()) {
    const Row row{openExercise(id), makeLabel("title", qPrintable("exercise-" + id)),
                  makeParagraph(""), makeParagraph("small"),
                  makeButton("", qPrintable("begin-" + id))};
    auto* texts = new QVBoxLayout;
    texts->setSpacing(1);
    for (QLabel* label : {row.title, row.task, row.limits}) texts->addWidget(label);
    QHBoxLayout* line = makeRow({row.start}, 16);
    line->insertLayout(0, texts, 1);
    auto* rule = new QFrame;
    setLook(rule, "rule");
    items->addWidget(rule);
    items->addLayout(line);
    rows_ << row;
    connect(row.start, &QPushButton::clicked, this,
            [this, id] { startKernel(lab_, this, text::withLocalComments(*starterBeside(id))); });
  }
  column->addLayout(makeRow({open_, write_, grade_, nullptr}));
  connect(grade_, &QPushButton::clicked, &lab, &Lab::classWanted);
  connect(open_, &QPushButton::clicked, this, [this] { askForKernel(lab_, this); });
  connect(write_, &QPushButton::clicked, this, [this] {
    // The first exercise is the template. Remove its translated titles and tasks, which would go on
    // describing it after the teacher has rewritten the English.
    startKernel(lab_, this,
                QString(rows_.first().exercise.text)
                    .replace("=vector-add", "=my-exercise")
                    .remove(QRegularExpression(R"(//! (title|task)-\w+:.*\n)")));
  });
  follow(lab.document);
}

void ExercisesView::refresh() {
  int solved = 0;
  for (int number = 0; const Row& row : std::as_const(rows_)) {
    const bool done = lab_.document.isSolved(row.exercise.id);
    solved += done;
    row.title->setText(QString("%1. ").arg(++number) + text::titleOf(row.exercise) +
                       (done ? "  ✓" : ""));
    setLook(row.title, done ? "good" : "title");
    row.task->setText(text::taskOf(row.exercise));
    row.limits->setText(text::limitsOf(row.exercise));
    row.start->setText(Tr::tr("Start"));
    row.start->setAccessibleDescription(row.title->text());
  }
  headline_->setText(solved == 0
                         ? Tr::tr("Each exercise starts from a kernel that is not good enough yet")
                         : Tr::tr("Solved: %1 of %2").arg(solved).arg(rows_.size()));
  open_->setText(Tr::tr("Open a teacher's exercise…"));
  grade_->setText(Tr::tr("Grade a class"));
  write_->setText(Tr::tr("Write a new exercise"));
}

}  // namespace gpulab
