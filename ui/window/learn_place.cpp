#include "ui/window/learn_place.h"

#include "ui/pages/grading/class_view.h"
#include "ui/pages/make_page.h"
#include "ui/text/tr.h"
#include "ui/window/main_window.h"

namespace gpulab {

LearnPlace::LearnPlace(MainWindow& window) : window_(window) {
  auto* card = new QFrame;
  QVBoxLayout* column = makeCard(card);
  column->addWidget(headline_);
  for (const QString& id : builtInLessons()) {
    auto* rule = new QFrame;
    setLook(rule, "rule");
    const auto [title, button] =
        lessons_[id] = {makeParagraph("title"), makeButton("", qPrintable("learn-" + id))};
    column->addWidget(rule);
    column->addStretch();
    column->addLayout(makeRow({title, button}, 16));
    column->addStretch();
    connect(button, &QPushButton::clicked, this, [&window, id] { window.openLesson(id); });
  }
  column->addWidget(resume_);
  connect(resume_, &QPushButton::clicked, this, [&window] { window.toggleLesson(); });

  QWidget* exercises = makePage("exercises", window.lab(), window.settings());
  auto* classView = new ClassView(window.lab(), window.language());
  QHBoxLayout* row = makeRow({card, exercises, classView}, 10);
  row->setContentsMargins(12, 10, 12, 10);
  row->setStretch(0, 2);
  row->setStretch(1, 3);
  setLayout(row);

  const auto showClass = [=](bool shown) {
    classView->hide();
    card->setHidden(shown);
    exercises->setHidden(shown);
    classView->setVisible(shown);
  };
  classView->hide();
  connect(&window.lab(), &Lab::classWanted, this, [&window, showClass] {
    showClass(true);
    window.showPlace("learn");
  });
  connect(classView, &ClassView::closed, this, [showClass] { showClass(false); });
  follow(window.player());
}

void LearnPlace::refresh() {
  headline_->setText(Tr::tr("Take the tour, then the lessons in their order"));
  for (int number = 0; const QString& id : builtInLessons()) {
    const auto [title, button] = lessons_[id];
    title->setText((number > 0 ? QString("%1. ").arg(number) : QString()) + openLesson(id).title);
    button->setText(Tr::tr("Start"));
    button->setAccessibleDescription(title->text());
    ++number;
  }
  resume_->setText(Tr::tr("Back to the lesson"));
  resume_->setVisible(window_.player().slide() != nullptr);
}

}  // namespace gpulab
