#include "ui/window/setup_dialog.h"

#include <QCheckBox>
#include <QDialog>
#include <QProgressBar>
#include <QVBoxLayout>
#include <thread>

#include "ui/style/controls.h"
#include "ui/style/file_dialog.h"
#include "ui/text/numbers.h"
#include "ui/text/problems.h"
#include "ui/text/setup.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

class SetupDialog : public QDialog {
 public:
  SetupDialog(QWidget* parent, std::function<void()> installed)
      : QDialog(parent), installed_(std::move(installed)) {
    setWindowTitle(Tr::tr("Get NVIDIA's compiler"));
    QLabel* terms = makeParagraph("muted");
    terms->setText(text::setupTerms());
    download_->setText(Tr::tr("Download"));
    download_->setDefault(true);
    fromFolder_->setText(Tr::tr("From a folder…"));
    bar_->setTextVisible(false);
    status_->setAlignment(Qt::AlignTop);
    status_->setMinimumHeight(4 * fontMetrics().lineSpacing());
    status_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(10);
    column->addWidget(terms);
    for (const QString& part : setup::parts()) {
      QCheckBox* box = boxes_[part] = new QCheckBox;
      box->setObjectName("part-" + part);
      box->setChecked(part == setup::parts().first());
      column->addWidget(box);
      connect(box, &QCheckBox::clicked, this, &SetupDialog::refresh);
    }
    column->addWidget(bar_);
    column->addWidget(status_, 1);
    column->addLayout(makeRow({fromFolder_, nullptr, close_, download_}));
    refresh();
    const int width = std::max(600, column->totalMinimumSize().width());
    resize(width, column->totalHeightForWidth(width));

    connect(close_, &QPushButton::clicked, this, &QDialog::reject);
    connect(download_, &QPushButton::clicked, this, [this] { start({}); });
    connect(fromFolder_, &QPushButton::clicked, this,
            [this] { askForFolder(this, [this](const QString& folder) { start(folder); }); });
  }

 private:
  static QList<setup::Package> missing(const QStringList& parts) {
    return setup::missingOf(setup::packagesOf(parts), setup::folder());
  }

  QStringList chosen() const {
    QStringList parts = boxes_.keys();
    parts.removeIf([this](const QString& part) { return !boxes_[part]->isChecked(); });
    return parts;
  }

  void refresh() {
    for (const auto& [part, box] : boxes_.asKeyValueRange()) {
      const qint64 bytes = setup::bytesOf(missing({part}));
      box->setText(text::setupPart(part) + " · " +
                   (bytes > 0 ? text::bytes(bytes) : Tr::tr("installed")));
      if (bytes == 0) box->setChecked(true);
      box->setEnabled(bytes > 0 && !isWorking_);
    }
    for (QPushButton* button : {download_, fromFolder_})
      button->setEnabled(!isWorking_ && !missing(chosen()).isEmpty());
    bar_->setVisible(isWorking_);
    close_->setText(isWorking_ ? Tr::tr("Cancel") : Tr::tr("Close"));
  }

  void start(const QString& from) {
    isWorking_ = true;
    refresh();
    worker_ = std::jthread([this, from, packages = missing(chosen())](const Stop& stop) {
      const auto tell = [this](const setup::Progress& now) {
        QMetaObject::invokeMethod(this, [this, now] { showProgress(now); });
      };
      try {
        const std::optional<Problem> problem =
            problemIn([&] { setup::install(packages, setup::folder(), from, tell, stop); });
        QMetaObject::invokeMethod(this, [this, problem] { finish(problem); });
      } catch (const Stopped&) {
        return;
      }
    });
  }

  void showProgress(const setup::Progress& now) {
    bar_->setValue(static_cast<int>(bar_->maximum() * now.bytes / now.total));
    setLook(status_, "muted");
    status_->setText(text::setupProgress(now));
  }

  void finish(const std::optional<Problem>& problem) {
    isWorking_ = false;
    refresh();
    setLook(status_, problem ? "bad" : "");
    status_->setText(problem ? text::describe(*problem) : text::setupEnding(chosen()));
    if (!problem) installed_();
  }

  std::function<void()> installed_;
  QMap<QString, QCheckBox*> boxes_;
  QPushButton* close_ = makeButton("", "closeSetup");
  QProgressBar* bar_ = new QProgressBar;
  QLabel* status_ = makeParagraph("", "setupStatus");
  QPushButton* download_ = makeButton("primary", "downloadToolkit");
  QPushButton* fromFolder_ = makeButton("", "toolkitFromFolder");
  bool isWorking_ = false;
  // Closing the dialog destroys this thread object, which stops the download and joins it.
  std::jthread worker_;
};

}  // namespace

void askToSetUp(QWidget* parent, const std::function<void()>& installed) {
  auto* dialog = new SetupDialog(parent, installed);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->open();
}

}  // namespace gpulab
