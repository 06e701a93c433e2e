#include "ui/window/main_window.h"

#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QStackedLayout>
#include <QTabBar>

#include "gpu/results/report_file.h"
#include "gpu/results/sweep_file.h"
#include "ui/pages/code/kernel_dialogs.h"
#include "ui/pages/data/matrix_dialog.h"
#include "ui/state/matrix_files.h"
#include "ui/text/findings.h"
#include "ui/text/tr.h"
#include "ui/window/banner.h"
#include "ui/window/file_actions.h"
#include "ui/window/file_kind.h"
#include "ui/window/header.h"
#include "ui/window/pages.h"
#include "ui/window/places.h"
#include "ui/window/setup_dialog.h"
#include "ui/window/waiting_strip.h"
#include "ui/window/welcome.h"

namespace gpulab {
namespace {

// Room for the window's frame and title bar, whose size is not known until the window is shown.
constexpr QSize frameAllowance(8, 40);

}  // namespace

MainWindow::MainWindow(const Hardware& hardware, Settings& settings, Language& language,
                       Shade shade)
    : hardware_(hardware), settings_(settings), language_(language), lab_(hardware, settings) {
  Theme::apply(shade, *this);
  setWindowTitle("GPU Lab");
  setWindowIcon(QIcon(":/icons/gpulab.svg"));
  setAcceptDrops(true);
  places_ = new Places(*this);
  header_ = new Header(*this, language);
  stack_ = new QStackedLayout;

  setCentralWidget(new QWidget);
  auto* column = new QVBoxLayout(centralWidget());
  column->setContentsMargins({});
  column->setSpacing(0);
  column->addWidget(header_);
  column->addWidget(new WaitingStrip(lab_));
  column->addLayout(stack_, 1);
  stack_->addWidget(places_);
  stack_->currentWidget()->setFocus();
  if (!restoreGeometry(settings.geometry()))
    resize(QSize(1280, 780).boundedTo(screen()->availableSize() - frameAllowance));

  connect(&lab_, &Lab::matrixWanted, this, [this] { askForMatrix(lab_, this); });
  connect(&lab_, &Lab::setupWanted, this, [this] {
    askToSetUp(this, [this] {
      const EditorDocument::Checked& found = lab_.document.latest();
      if (found && found->problem && found->problem->code == Code::NoNvcc)
        lab_.document.forgetProblem();
    });
  });
  connect(&lab_, &Lab::reportWanted, this, [this] { files::exportReport(*this); });
  connect(&player_, &Player::moved, this, &MainWindow::keepProgress);
  // The welcome screen must not hide a file that is opened, or an error, so either dismisses it.
  const auto leaveWelcome = [this] {
    if (showsWelcome()) leaveStage();
  };
  connect(places_, &Places::changed, this, leaveWelcome);
  connect(&lab_, &Lab::failed, this, leaveWelcome);
}

// The panels refer to lab_, so delete them now: ~QWidget would do so only after lab_ is destroyed.
MainWindow::~MainWindow() { delete takeCentralWidget(); }

void MainWindow::openFile(const QString& path) {
  switch (kindOfFile(path)) {
    case FileKind::Kernel:
      return openKernel(lab_, this, path);
    case FileKind::Run:
      return openSavedRun(lab_, this, path);
    case FileKind::Lesson:
      return openLesson(path);
    case FileKind::Matrix:
      return lab_.matrices.load([path](const Stop& stop) { return openMatrix(path, stop); });
    case FileKind::Results:
      return reportingErrors(lab_, [&] { openResults(path); });
  }
}

void MainWindow::openResults(const QString& path) {
  const auto saved = gpulab::openResults(path);
  std::visit([this](const auto& each) { lab_.history.open(each); }, saved);
  const bool isSweep = std::holds_alternative<Sweep>(saved);
  if (isSweep || places_->pages().page() == "scaling" || places_->place() != "experiments" ||
      showsWelcome() || onStage())
    Q_EMIT lab_.pageWanted(isSweep ? "scaling" : "time");
  places_->banner().hide();
}

void MainWindow::saveFile(const QString& path) {
  reportingErrors(lab_, [&] {
    lab_.selection.showsScaling() ? saveSweep(lab_.history.sweep(), path, text::explain)
                                  : saveReport(lab_.history.report(), path, text::explain);
  });
}

void MainWindow::welcome() {
  if (settings_.wasWelcomed()) return;
  welcome_ = new Welcome(*this);
  stack_->addWidget(welcome_);
  stack_->setCurrentWidget(welcome_);
  welcome_->setFocus();
  header_->markStale();
}

bool MainWindow::showsWelcome() const { return stack_ && stack_->currentWidget() == welcome_; }

void MainWindow::askBeforeLosingText() {
  auto* box = new QMessageBox(QMessageBox::Warning, "GPU Lab",
                              Tr::tr("Your code could not be kept for the next start, perhaps "
                                     "because the disk is full. Quit and lose it?"),
                              QMessageBox::Discard | QMessageBox::Cancel, this);
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->setDefaultButton(QMessageBox::Cancel);
  box->button(QMessageBox::Discard)->setObjectName("discard");
  box->button(QMessageBox::Cancel)->setObjectName("cancel");
  connect(box, &QMessageBox::finished, this, [this](int answer) {
    mayLoseText_ = answer == QMessageBox::Discard;
    if (mayLoseText_) close();
  });
  box->open();
}

void MainWindow::closeEvent(QCloseEvent* event) {
  if (!mayLoseText_ && (lab_.document.draft().wouldBeLost() || lab_.puzzle.wouldBeLost())) {
    event->ignore();
    return askBeforeLosingText();
  }
  lab_.stop();
  if (header_->isHidden()) togglePresenting();
  settings_.setGeometry(saveGeometry());
  QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  const QMimeData& dragged = *event->mimeData();
  if (lab_.runs.running() || event->source() ||
      !(dragged.hasUrls() || dragged.hasText() || dragged.hasImage()))
    return;
  event->setDropAction(Qt::CopyAction);
  event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
  const QString path = event->mimeData()->urls().value(0).toLocalFile();
  path.isEmpty() ? takeMatrix(lab_, *event->mimeData()) : openFile(path);
  event->setDropAction(Qt::CopyAction);
  event->accept();
}

}  // namespace gpulab
