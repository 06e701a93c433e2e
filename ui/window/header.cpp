#include "ui/window/header.h"

#include <QGuiApplication>
#include <QMenu>
#include <QScreen>
#include <QShortcut>

#include "ui/doctor/doctor.h"
#include "ui/text/language.h"
#include "ui/text/tr.h"
#include "ui/window/device_box.h"
#include "ui/window/file_actions.h"
#include "ui/window/main_window.h"
#include "ui/window/pages.h"
#include "ui/window/places.h"

namespace gpulab {

Header::Header(MainWindow& window, Language& language) : window_(window), language_(language) {
  setObjectName("header");
  QLabel* brand = makeLabel("brand");
  brand->setText("GPU Lab");
  brand->setContentsMargins(0, 0, 12, 0);
  QHBoxLayout* row = makeRow(
      {brand, new DeviceBox(window), nullptr, lessonMenu_, fileMenu_, themeMenu_, languageMenu_},
      4);
  for (int index = 0; const QString& id : Places::ids()) {
    QPushButton* button = places_[id] = makeButton("place", qPrintable("place-" + id));
    button->setCheckable(true);
    const QKeySequence keys(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + index));
    connect(new QShortcut(keys, this), &QShortcut::activated, button, &QPushButton::click);
    button->setToolTip(keys.toString());
    row->insertWidget(++index, button);
    connect(button, &QPushButton::clicked, this, [&window, id] { window.showPlace(id); });
  }
  row->insertSpacing(4, 10);
  row->setContentsMargins(18, 9, 16, 9);
  setLayout(row);

  addLessonMenu();
  addFileMenu();
  for (const auto& [name, shade] : {std::pair("light", Shade::Light), {"dark", Shade::Dark}}) {
    add(themeMenu_, name, [&window, chosen = shade] {
      window.settings().setShade(chosen);
      Theme::apply(chosen, window);
    });
  }
  for (const QString& code : Language::codes()) {
    add(languageMenu_, "language-" + code, [&window, &language, code] {
      window.settings().setLanguage(code);
      language.set(code);
    });
    label("language-" + code, Language::nativeName(code));
  }
  const Lab& lab = window.lab();
  follow(window.player(), window.places(), lab.matrices, lab.document,
         window.lab().document.draft());
}

void Header::add(QPushButton* button, const QString& name, const std::function<void()>& act,
                 const QKeySequence& keys) {
  if (!button->menu()) button->setMenu(new QMenu(button));
  QAction* action = actions_[name] = button->menu()->addAction(QString(), keys, button, act);
  action->setObjectName(name);
  // The window gets the action too, so that its shortcut works while the header is hidden.
  window_.addAction(action);
}

void Header::label(const QString& name, const QString& text, bool enabled) {
  actions_[name]->setText(text);
  actions_[name]->setEnabled(enabled);
}

void Header::addFileMenu() {
  add(fileMenu_, "open", [this] { files::open(window_); }, QKeySequence::Open);
  add(fileMenu_, "save", [this] { files::save(window_); }, QKeySequence::Save);
  add(fileMenu_, "matrix", [this] { Q_EMIT window_.lab().matrixWanted(); }, Qt::CTRL | Qt::Key_M);
  fileMenu_->menu()->addSeparator();
  add(
      fileMenu_, "exportChart",
      [this] { files::exportChart(window_, window_.places().pages().page()); },
      Qt::CTRL | Qt::Key_E);
  add(fileMenu_, "exportTemperature", [this] { files::exportChart(window_, "temperature"); });
  add(fileMenu_, "exportTable", [this] { files::exportTable(window_); });
  add(fileMenu_, "exportReport", [this] { files::exportReport(window_); }, QKeySequence::Print);
  fileMenu_->menu()->addSeparator();
  add(fileMenu_, "setup", [this] { Q_EMIT window_.lab().setupWanted(); });
  add(fileMenu_, "quit", [this] { window_.close(); }, Qt::CTRL | Qt::Key_Q);
}

void Header::addLessonMenu() {
  for (const QString& id : builtInLessons())
    add(lessonMenu_, "lesson-" + id, [this, id] { window_.openLesson(id); });
  QMenu* menu = lessonMenu_->menu();
  menu->addSeparator();
  add(lessonMenu_, "resumeLesson", [this] { window_.toggleLesson(); }, Qt::Key_F9);
  add(lessonMenu_, "copyLesson", [this] { files::copyLesson(window_); });
  add(lessonMenu_, "lessonHandout", [this] { files::exportHandout(window_); });
  menu->addSeparator();
  add(lessonMenu_, "present", [this] { window_.togglePresenting(); }, Qt::Key_F11);
  displays_ = menu->addMenu(QString());
  displays_->setObjectName("displays");
  add(lessonMenu_, "doctor", [this] { window_.openDoctorDialog(); });
  // The titles are filled in as the menu opens, since reading every lesson would slow the start.
  connect(menu, &QMenu::aboutToShow, this, [this] {
    for (const QString& id : builtInLessons()) label("lesson-" + id, numberedLessonTitle(id));
    refreshDisplays();
  });
  add(lessonMenu_, "showLessons", [this] { lessonMenu_->showMenu(); }, Qt::CTRL | Qt::Key_L);
  menu->removeAction(actions_["showLessons"]);
}

void Header::refresh() {
  places_["learn"]->setText(Tr::tr("Learn"));
  places_["experiments"]->setText(Tr::tr("Experiments"));
  places_["program"]->setText(Tr::tr("My program"));
  for (const auto& [id, button] : places_.asKeyValueRange())
    button->setChecked(!window_.showsWelcome() &&
                       id == (window_.onStage() ? "learn" : window_.places().place()));
  refreshFileMenu();
  refreshLessonMenu();
  themeMenu_->setText(Tr::tr("Theme"));
  label("light", Tr::tr("Light"));
  label("dark", Tr::tr("Dark"));
  languageMenu_->setText(Language::nativeName(language_.code()));
  languageMenu_->setAccessibleName(Tr::tr("Language"));
}

void Header::refreshFileMenu() {
  Lab& lab = window_.lab();
  const bool editing = lab.document.isEditorVisible();
  const bool hasResults = lab.selection.showsScaling() ? !lab.history.sweep().points.isEmpty()
                                                       : !lab.history.report().results.isEmpty();
  const bool idle = lab.devices.current() && !lab.busy();
  // A program's lab report prints the source of its latest run, so it is disabled after an edit.
  const bool ofProgram = editing && lab.document.latestProgram();
  fileMenu_->setText(Tr::tr("File"));
  label("open", Tr::tr("Open…"), !lab.runs.running());
  label("save", editing ? Tr::tr("Save") : Tr::tr("Save result…"), editing || hasResults);
  label("matrix", Tr::tr("Your matrix") + "…");
  label("exportChart", Tr::tr("Export this page as a picture…"),
        idle && window_.places().pages().isVisible());
  label("exportTemperature", Tr::tr("Export the temperature chart…"), idle && !editing);
  label("exportTable", Tr::tr("Export the table as CSV…"), idle && hasResults && !editing);
  label("exportReport", Tr::tr("Lab report as PDF…"),
        idle && (ofProgram ? !lab.document.hasChangedSinceRun()
                           : hasResults || lab.userKernel.onShow()));
  label("setup", Tr::tr("Get NVIDIA's compiler") + "…");
  label("quit", Tr::tr("Quit"));
}

void Header::refreshLessonMenu() {
  const bool has = window_.player().slide() != nullptr;
  const bool idle = window_.lab().devices.current() && !window_.lab().busy();
  lessonMenu_->setText(Tr::tr("Lessons"));
  lessonMenu_->setToolTip("Ctrl+L");
  label("resumeLesson",
        !window_.onStage() ? Tr::tr("Back to the lesson") : Tr::tr("Back to the lab"), has);
  label("copyLesson", Tr::tr("Edit a copy…"), has);
  label("lessonHandout", Tr::tr("Handout as PDF…"), has && idle);
  label("present", Tr::tr("Present"));
  label("doctor", Tr::tr("Check this machine") + "…", idle);
}

void Header::refreshDisplays() {
  displays_->setTitle(Tr::tr("Present on"));
  displays_->clear();
  for (const QScreen* screen : QGuiApplication::screens()) {
    QAction* action = displays_->addAction(
        displayDescription(*screen), this,
        [this, name = screen->name()] { window_.settings().setDisplay(name); });
    action->setCheckable(true);
    action->setChecked(screen == window_.audienceDisplay());
  }
}

}  // namespace gpulab
