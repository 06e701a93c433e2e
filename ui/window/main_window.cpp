#include "ui/window/main_window.h"

#include <QFileDialog>
#include <QTabBar>

#include "gpu/run/report_file.h"
#include "gpu/run/sweep_file.h"
#include "ui/pages/code/kernel_dialogs.h"
#include "ui/sidebar/sidebar.h"
#include "ui/window/banner.h"
#include "ui/window/header.h"
#include "ui/window/pages.h"
#include "ui/words/findings.h"
#include "ui/words/words.h"

namespace gpulab {

MainWindow::MainWindow(const Hardware& hardware, Settings& settings, Language& language,
                       Shade shade)
    : settings_(settings), lab_(hardware, settings) {
  Theme::apply(shade, *this);
  pages_ = new Pages(lab_, settings);
  setWindowTitle("GPU Lab");
  setWindowIcon(QIcon(":/icons/gpulab.svg"));
  auto* header = new Header(lab_, language, settings);
  setCentralWidget(new QWidget);
  auto* column = new QVBoxLayout(centralWidget());
  column->setContentsMargins({});
  column->setSpacing(0);
  column->addWidget(header);
  auto* sidebar = new Sidebar(lab_);
  column->addLayout(makeRow({sidebar, pages_}, 0), 1);
  sidebar->setFocus();
  if (!restoreGeometry(settings.geometry())) resize(1280, 780);

  // What Save would write depends on the page.
  connect(pages_->findChild<QTabBar*>(), &QTabBar::currentChanged, header, &Panel::markStale);
  connect(header, &Header::openWanted, this, [this] { askForFile(false); });
  connect(header, &Header::saveWanted, this,
          [this] { lab_.workshop().inFront() ? saveDraft(lab_, this, false) : askForFile(true); });
}

// The panels refer to the lab, so they go first.
MainWindow::~MainWindow() { delete takeCentralWidget(); }

void MainWindow::openFile(const QString& path) {
  if (isKernelFile(path)) return openKernel(lab_, this, path);
  try {
    const auto saved = openResults(path);
    std::visit([this](const auto& each) { lab_.open(each); }, saved);
    const bool isSweep = std::holds_alternative<Sweep>(saved);
    if (isSweep || pages_->page() == "scaling") pages_->showPage(isSweep ? "scaling" : "time");
    pages_->banner().hide();
  } catch (const Error& error) {
    pages_->banner().tell(error.problem());
  }
}

void MainWindow::saveFile(const QString& path) {
  try {
    pages_->page() == "scaling" ? saveSweep(lab_.sweep(), path, words::explain)
                                : saveReport(lab_.report(), path, words::explain);
  } catch (const Error& error) {
    pages_->banner().tell(error.problem());
  }
}

void MainWindow::askForFile(bool toSave) {
  auto* dialog = new QFileDialog(
      this, toSave ? Words::tr("Save result…") : Words::tr("Open result or kernel…"));
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setNameFilters({toSave ? Words::tr("GPU Lab results (*.json)")
                                 : Words::tr("Results and kernels (*.json *.cu)"),
                          Words::tr("All files (*)")});
  dialog->setDefaultSuffix(toSave ? "json" : "");
  dialog->setAcceptMode(toSave ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
  dialog->setFileMode(toSave ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
  if (toSave) dialog->selectFile(lab_.experiment().id + ".json");
  connect(dialog, &QFileDialog::fileSelected, this,
          toSave ? &MainWindow::saveFile : &MainWindow::openFile);
  dialog->open();
}

void MainWindow::closeEvent(QCloseEvent* event) {
  lab_.stop();
  settings_.setGeometry(saveGeometry());
  QMainWindow::closeEvent(event);
}

}  // namespace gpulab
