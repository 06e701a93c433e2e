// The part of MainWindow that teaches: lessons, presenting, and the check before class.

#include <QGuiApplication>
#include <QScreen>
#include <QStackedLayout>

#include "ui/doctor/doctor_dialog.h"
#include "ui/pages/code/kernel_dialogs.h"
#include "ui/stage/stage.h"
#include "ui/window/banner.h"
#include "ui/window/header.h"
#include "ui/window/main_window.h"
#include "ui/window/pages.h"
#include "ui/window/places.h"

namespace gpulab {

Stage& MainWindow::stage() {
  if (stage_) return *stage_;
  stage_ = new Stage(lab_, settings_, player_);
  stack_->addWidget(stage_);
  connect(stage_, &Stage::leaveWanted, this,
          [this] { header_->isHidden() ? togglePresenting() : leaveStage(); });
  connect(stage_, &Stage::presentWanted, this, &MainWindow::togglePresenting);
  return *stage_;
}

bool MainWindow::onStage() const { return stack_->currentWidget() == stage_; }

void MainWindow::showStage() { bringToFront(&stage()); }

void MainWindow::leaveStage() {
  player_.pause();
  bringToFront(places_);
}

void MainWindow::bringToFront(QWidget* view) {
  if (showsWelcome()) settings_.setWelcomed();
  stack_->setCurrentWidget(view);
  stack_->currentWidget()->setFocus();
  header_->markStale();
}

void MainWindow::keepProgress() {
  const Lesson& lesson = player_.lesson();
  if (!lesson.isBuiltIn()) return;
  settings_.setSlideLeftAt(lesson.id, player_.index());
  if (player_.index() + 1 == lesson.slides.size()) settings_.setFinished(lesson.id);
}

void MainWindow::showPlace(const QString& id) {
  places_->showPlace(id);
  leaveStage();
}

void MainWindow::say(const QString& text) { stage().say(text); }

void MainWindow::openLesson(const QString& idOrPath) {
  reportingErrors(lab_, [&] {
    const Lesson lesson = gpulab::openLesson(idOrPath);
    places_->banner().hide();
    showStage();
    player_.open(lesson);
  });
}

void MainWindow::toggleLesson() {
  if (!player_.slide()) return;
  if (header_->isHidden()) togglePresenting();
  onStage() ? leaveStage() : showStage();
  if (onStage()) player_.go(player_.index(), player_.answer());
}

void MainWindow::showOnlyStage() {
  geometry_ = saveGeometry();
  wasOnStage_ = onStage();
  if (!wasOnStage_)
    stage().presentPages(places_->place() == "program" ? "editor" : places_->pages().place());
  header_->hide();
  showStage();
}

QScreen* MainWindow::audienceDisplay() const {
  return std::ranges::max(QGuiApplication::screens(), {}, [this](const QScreen* each) {
    return std::pair(each->name() == settings_.display(), each != QGuiApplication::primaryScreen());
  });
}

void MainWindow::togglePresenting() {
  if (header_->isHidden()) {
    pointerHider_.reset();
    stage().showNotesOn(nullptr);
    if (!wasOnStage_ && Places::destinations().contains(stage().page()))
      places_->showPage(stage().page());
    header_->show();
    wasOnStage_ ? showStage() : leaveStage();
    showNormal();
    restoreGeometry(geometry_);
    return;
  }
  showOnlyStage();
  QScreen* audience = audienceDisplay();
  QList<QScreen*> others = QGuiApplication::screens();
  others.removeAll(audience);
  if (wasOnStage_) stage().showNotesOn(others.value(0));
  // showFullScreen() fills the screen that the window is on, so move to the audience's first.
  if (screen() != audience) {
    showNormal();
    setScreen(audience);
    move(audience->geometry().topLeft());
  }
  showFullScreen();
  activateWindow();
  pointerHider_.emplace();
}

void MainWindow::openDoctorDialog() {
  reportingErrors(lab_, [this] {
    const auto offscreen =
        makeCancellableOffscreenLab(hardware_, lab_.devices.current()->key(), *this);
    DoctorDialog(*offscreen, player_.lesson(), this).consult();
  });
}

}  // namespace gpulab
