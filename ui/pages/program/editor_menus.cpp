#include "ui/pages/program/editor_menus.h"

#include <QFileInfo>
#include <QMenu>

#include "gpu/exercises/starters.h"
#include "ui/pages/code/kernel_dialogs.h"
#include "ui/pages/code/whole_program.h"
#include "ui/state/lab.h"
#include "ui/style/file_dialog.h"
#include "ui/text/comments.h"
#include "ui/text/programs.h"
#include "ui/text/tr.h"

namespace gpulab {

void fillStartMenu(QMenu& menu, Lab& lab) {
  menu.clear();
  QWidget* owner = menu.parentWidget();
  const auto offer = [&](const QString& title, const QString& id, const QString& text) {
    menu.addAction(title, owner, [&lab, owner, text] { startKernel(lab, owner, text); })
        ->setObjectName("start-" + id);
  };
  for (const auto& [id, title] : text::examples())
    offer(title, id, text::withLocalComments(exampleProgram(id)));

  const Experiment& experiment = lab.selection.experiment();
  menu.addSeparator();
  menu.addAction(translated(experiment.name))->setEnabled(false);
  offer(Tr::tr("An empty kernel"), "empty", emptyKernel(experiment));
  for (const Variant& variant : experiment.variants) {
    if (std::ranges::count(experiment.recipes, variant.id, &Recipe::variant) > 0)
      offer(translated(variant.name), variant.id, starterFrom(experiment, variant.id));
  }
}

void fillFileMenu(QMenu& menu, Lab& lab) {
  menu.clear();
  QWidget* owner = menu.parentWidget();
  const auto offer = [&](const QString& title, const char* name, const std::function<void()>& act) {
    QAction* action = menu.addAction(title, owner, act);
    action->setObjectName(name);
    return action;
  };
  offer(Tr::tr("Open…"), "openSource", [&lab, owner] { askForKernel(lab, owner); });
  offer(Tr::tr("Open a folder…"), "openFolder", [&lab, owner] {
    askForFolder(
        owner, [&lab, owner](const QString& path) { openKernel(lab, owner, path); },
        QFileInfo(lab.document.draft().path()).path());
  });
  offer(Tr::tr("Save") + "\tCtrl+S", "saveSource", [&lab, owner] { saveDraft(lab, owner); });
  offer(Tr::tr("Save as…"), "saveSourceAs", [&lab, owner] { saveDraftAs(lab, owner); });
  if (lab.document.isProgram()) return;

  menu.addSeparator();
  offer(Tr::tr("Export the program…"), "exportOwnProgram", [&lab, owner] {
    const WholeProgram program = WholeProgram::around(lab.document.draft().text());
    if (program.problem) return Q_EMIT lab.failed(*program.problem);
    exportSource(lab, owner, "program.cu", program.source);
  });
  const EditorDocument::Checked found = lab.document.latest();
  offer(Tr::tr("Export the student's copy…"), "exportHandout",
        [&lab, owner, handout = found ? found->handout : QString()] {
          exportSource(lab, owner, "student.cu", handout);
        })
      ->setEnabled(found && !found->handout.isEmpty() && !lab.document.hasChangedSinceRun());
}

}  // namespace gpulab
