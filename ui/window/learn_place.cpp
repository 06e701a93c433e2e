#include "ui/window/learn_place.h"

#include <QStackedLayout>
#include <QTabBar>

#include "ui/pages/grading/class_view.h"
#include "ui/pages/learn/diagram_gallery.h"
#include "ui/pages/learn/puzzle_view.h"
#include "ui/pages/make_page.h"
#include "ui/text/tr.h"
#include "ui/window/course_view.h"
#include "ui/window/main_window.h"

namespace gpulab {

LearnPlace::LearnPlace(MainWindow& window)
    : window_(window),
      tabs_(new QTabBar),
      stack_(new QStackedLayout),
      puzzle_(new PuzzleView(window.lab())) {
  auto* path = new CourseView(window);
  auto* classView = new ClassView(window.lab(), window.language());
  for (QWidget* section :
       std::initializer_list<QWidget*>{path, puzzle_, new DiagramGallery,
                                       makePage("exercises", window.lab(), window.settings())}) {
    stack_->addWidget(section);
    tabs_->addTab({});
  }
  stack_->addWidget(classView);
  tabs_->setObjectName("learnTabs");
  tabs_->setDrawBase(false);
  tabs_->setUsesScrollButtons(false);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(12, 6, 12, 10);
  column->addLayout(makeRow({tabs_, nullptr}));
  column->addLayout(stack_, 1);

  connect(tabs_, &QTabBar::currentChanged, this, &LearnPlace::raiseSection);
  connect(path, &CourseView::chosen, this, &LearnPlace::goTo);
  connect(puzzle_->next, &QPushButton::clicked, this, [this] {
    const auto next = stopAfterPuzzle();
    next ? goTo(*next) : showSection("learn");
  });
  connect(&window.lab(), &Lab::classWanted, this, [this, classView] {
    tabs_->hide();
    stack_->setCurrentWidget(classView);
    window_.showPlace("learn");
  });
  connect(classView, &ClassView::closed, this, &LearnPlace::raiseSection);
  follow(window.lab().puzzle);
}

void LearnPlace::showSection(const QString& id) {
  tabs_->setCurrentIndex(static_cast<int>(sections().indexOf(id)));
  raiseSection();
}

void LearnPlace::raiseSection() {
  tabs_->show();
  stack_->setCurrentIndex(tabs_->currentIndex());
  Puzzle& puzzle = window_.lab().puzzle;
  if (stack_->currentWidget() == puzzle_ && !puzzle.exercise())
    puzzle.open(std::ranges::min(builtInPuzzles(), {}, [this](const QString& id) {
      return window_.settings().isSolved(id);
    }));
}

void LearnPlace::goTo(const CourseStop& stop) {
  if (stop.kind == CourseStop::Kind::Puzzle) {
    window_.lab().puzzle.open(stop.id);
    showSection("puzzles");
    return puzzle_->setFocus();
  }
  const int leftAt = stop.isDone(window_.settings()) ? 0 : window_.settings().slideLeftAt(stop.id);
  showSection("learn");
  window_.openLesson(stop.id);
  if (leftAt > 0) window_.player().go(leftAt);
}

std::optional<CourseStop> LearnPlace::stopAfterPuzzle() const {
  const Exercise* open = window_.lab().puzzle.exercise();
  return open ? nextStop(window_.settings(), CourseStop{CourseStop::Kind::Puzzle, open->id})
              : std::nullopt;
}

void LearnPlace::refresh() {
  tabs_->setAccessibleName(Tr::tr("Learn"));
  for (int index = 0; const QString& title :
                      {Tr::tr("Course"), Tr::tr("Puzzle"), Tr::tr("Diagrams"), Tr::tr("Exercises")})
    tabs_->setTabText(index++, title);
  const auto next = stopAfterPuzzle();
  puzzle_->next->setText(next ? Tr::tr("Next: %1").arg(CourseView::titleOf(*next))
                              : Tr::tr("Course"));
}

}  // namespace gpulab
