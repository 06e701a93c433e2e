#include "ui/window/places.h"

#include <QShortcut>

#include "ui/pages/program/program_place.h"
#include "ui/sidebar/sidebar.h"
#include "ui/window/banner.h"
#include "ui/window/learn_place.h"
#include "ui/window/main_window.h"
#include "ui/window/pages.h"

namespace gpulab {

QStringList Places::destinations() { return Pages::places() << "editor" << LearnPlace::sections(); }

Places::Places(MainWindow& window)
    : window_(window),
      banner_(new Banner),
      pages_(new Pages(window.lab(), window.settings(), *banner_)),
      programPlace_(new ProgramPlace(window.lab(), ProgramPlace::Host::Window)),
      learn_(new LearnPlace(window)) {
  Lab& lab = window.lab();
  auto* above = new QVBoxLayout;
  above->setContentsMargins(12, 0, 12, 0);
  above->addWidget(banner_);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(0);
  column->addLayout(above);
  column->addLayout(stack_, 1);
  stack_->addWidget(learn_);
  stack_->addWidget(makeExperimentsPlace());
  stack_->addWidget(programPlace_);
  // Ignore My program's height hint. Until its first refresh, all its optional rows count as
  // visible, and would make the window taller than a laptop's screen.
  programPlace_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
  showPlace(ids().contains(window.settings().place()) ? window.settings().place() : "experiments");

  connect(new QShortcut(Qt::Key_F5, programPlace_), &QShortcut::activated, &lab.userKernel,
          &UserKernel::run);
  connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, &lab, &Lab::stop);
  connect(&lab, &Lab::pageWanted, this, &Places::showPage);
  connect(&lab, &Lab::started, banner_, &QWidget::hide);
  connect(&lab, &Lab::failed, this, [this, &lab](const Problem& problem) {
    banner_->tell(problem, &lab.selection.experiment());
  });
  connect(pages_, &Pages::changed, this, &Places::changed);
}

QWidget* Places::makeExperimentsPlace() {
  auto* desk = new QWidget;
  auto* sidebar = new Sidebar(window_.lab());
  desk->setLayout(makeRow({sidebar, pages_}, 0));
  desk->setFocusProxy(sidebar);
  connect(new QShortcut(Qt::Key_F5, desk), &QShortcut::activated, sidebar, &Sidebar::run);
  return desk;
}

void Places::showPlace(const QString& id) {
  stack_->setCurrentIndex(static_cast<int>(ids().indexOf(id)));
  setFocusProxy(stack_->currentWidget());
  window_.settings().setPlace(id);
  Q_EMIT changed();
}

void Places::showPage(const QString& destination) {
  if (destination == "editor") return showPlace("program");
  if (LearnPlace::sections().contains(destination)) {
    learn_->showSection(destination);
    return showPlace("learn");
  }
  pages_->showPage(destination);
  showPlace("experiments");
}

}  // namespace gpulab
