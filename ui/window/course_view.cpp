#include "ui/window/course_view.h"

#include <QProgressBar>
#include <QScrollArea>

#include "ui/text/grades.h"
#include "ui/text/tr.h"
#include "ui/window/main_window.h"

namespace gpulab {

CourseView::CourseView(MainWindow& window) : window_(window), progress_(new QProgressBar) {
  auto* scroller = new QScrollArea;
  scroller->setObjectName("exerciseList");
  scroller->setWidget(makeChapters());
  scroller->widget()->setAutoFillBackground(false);
  scroller->setWidgetResizable(true);
  scroller->setFocusPolicy(Qt::NoFocus);
  scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  progress_->setTextVisible(false);
  progress_->setMaximum(static_cast<int>(stops_.size()));
  QVBoxLayout* column = makeCard(this);
  column->setSpacing(10);
  column->addLayout(makeRow({headline_, resume_, goOn_}));
  column->addWidget(progress_);
  column->addWidget(scroller, 1);
  setFocusProxy(goOn_);
  connect(goOn_, &QPushButton::clicked, this, [this] {
    if (const auto stop = nextStop(window_.settings())) Q_EMIT chosen(*stop);
  });
  connect(resume_, &QPushButton::clicked, this, [&window] { window.toggleLesson(); });
  follow(window.player(), window.lab().puzzle, window.lab().document);
}

// A lesson stands on the left, and the puzzles that follow it on the right.
QWidget* CourseView::makeChapters() {
  constexpr int puzzlesInRow = 3;
  auto* chapters = new QWidget;
  auto* grid = new QGridLayout(chapters);
  grid->setContentsMargins(0, 0, 8, 0);
  grid->setVerticalSpacing(3);
  for (int column = 0; column <= puzzlesInRow; ++column)
    grid->setColumnStretch(column, column == 0 ? 3 : 2);
  for (const Chapter& chapter : course()) {
    const int top = grid->rowCount();
    grid->addWidget(addStop({CourseStop::Kind::Lesson, chapter.lesson}), top, 0, 1,
                    chapter.puzzles.isEmpty() ? 2 : 1);
    for (int index = 0; index < chapter.puzzles.size(); ++index)
      grid->addWidget(addStop({CourseStop::Kind::Puzzle, chapter.puzzles[index]}),
                      top + index / puzzlesInRow, 1 + index % puzzlesInRow);
    auto* rule = new QFrame;
    setLook(rule, "rule");
    grid->addWidget(rule, grid->rowCount(), 0, 1, puzzlesInRow + 1);
  }
  grid->setRowStretch(grid->rowCount(), 1);
  return chapters;
}

QPushButton* CourseView::addStop(const CourseStop& stop) {
  const bool isLesson = stop.kind == CourseStop::Kind::Lesson;
  QPushButton* button = makeButton(isLesson ? "lesson" : "puzzle",
                                   qPrintable((isLesson ? "learn-" : "puzzle-") + stop.id));
  button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  connect(button, &QPushButton::clicked, this, [this, stop] { Q_EMIT chosen(stop); });
  stops_.emplace_back(stop, button);
  return button;
}

QString CourseView::titleOf(const CourseStop& stop) {
  return stop.kind == CourseStop::Kind::Lesson ? numberedLessonTitle(stop.id)
                                               : text::titleOf(openExercise(stop.id));
}

void CourseView::refresh() {
  const Settings& settings = window_.settings();
  int done = 0;
  for (const auto& [stop, button] : std::as_const(stops_)) {
    const bool isDone = stop.isDone(settings);
    const bool isLesson = stop.kind == CourseStop::Kind::Lesson;
    done += isDone;
    const QString title = titleOf(stop);
    button->setText((isDone ? "✓ " : "") + title);
    button->setToolTip(asToolTip(title));
    setLook(button, isLesson ? "lesson" : isDone ? "solved" : "puzzle");
  }
  progress_->setValue(done);
  headline_->setText(
      done == 0 ? Tr::tr("Take each lesson, then solve the puzzles beside it")
                : Tr::tr("Done: %1 of %2 lessons and puzzles").arg(done).arg(stops_.size()));
  const auto next = nextStop(settings);
  goOn_->setVisible(next.has_value());
  if (next) goOn_->setText(Tr::tr("Next: %1").arg(titleOf(*next)));
  resume_->setText(Tr::tr("Back to the lesson"));
  resume_->setVisible(window_.player().slide() &&
                      !settings.isFinished(window_.player().lesson().id));
}

}  // namespace gpulab
