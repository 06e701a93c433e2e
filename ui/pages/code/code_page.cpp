#include "ui/pages/code/code_page.h"

#include "gpu/exercises/starters.h"
#include "ui/pages/code/exercises_view.h"
#include "ui/pages/code/ladder_view.h"
#include "ui/pages/code/mistakes_view.h"
#include "ui/state/lab.h"
#include "ui/text/tr.h"

namespace gpulab {

CodePage::CodePage(Lab& lab) {
  QHBoxLayout* row = makeRow({}, 4);
  for (int index = 0; const QString& id : sections()) {
    QPushButton* button = makeButton("section", qPrintable("section-" + id));
    button->setCheckable(true);
    buttons_->addButton(button, index++);
    row->addWidget(button);
  }
  row->addStretch();
  row->addWidget(editor_);
  connect(editor_, &QPushButton::clicked, this, [&lab] {
    lab.document.draft().suggest(firstStarter(lab.selection.experiment()));
    Q_EMIT lab.pageWanted("editor");
  });
  QVBoxLayout* column = makeCard(this);
  column->addLayout(row);
  column->addSpacing(2);
  column->addLayout(stack_, 1);
  for (const QString& id : sections()) stack_->addWidget(makeSection(id, lab, {}));
  showSection("code");
  connect(buttons_, &QButtonGroup::idToggled, this,
          [this] { stack_->setCurrentIndex(buttons_->checkedId()); });
}

QWidget* CodePage::makeSection(const QString& id, Lab& lab, const PageOptions& options) {
  QWidget* view = id == "mistakes"    ? static_cast<QWidget*>(new MistakesView(lab))
                  : id == "exercises" ? static_cast<QWidget*>(new ExercisesView(lab))
                                      : new LadderView(lab, options);
  view->layout()->setContentsMargins({});
  view->layout()->setSpacing(4);
  return view;
}

void CodePage::showSection(const QString& id) {
  buttons_->button(sections().indexOf(id))->setChecked(true);
}

void CodePage::refresh() {
  const QStringList titles{Tr::tr("The ladder"), Tr::tr("Classic mistakes"), Tr::tr("Exercises")};
  editor_->setText(translated(userVariant().name) + " ▸");
  for (int index = 0; index < titles.size(); ++index)
    buttons_->button(index)->setText(titles[index]);
}

}  // namespace gpulab
