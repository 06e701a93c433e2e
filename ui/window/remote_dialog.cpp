#include "ui/window/remote_dialog.h"

#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>

#include "ui/state/lab.h"
#include "ui/style/controls.h"
#include "ui/text/problems.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

class RemoteDialog : public QDialog {
 public:
  RemoteDialog(Lab& lab, Settings& settings, QWidget* parent)
      : QDialog(parent), lab_(lab), settings_(settings) {
    setWindowTitle(Tr::tr("Remote GPU"));
    setMinimumWidth(600);
    QLabel* explanation = makeParagraph("muted");
    explanation->setText(
        Tr::tr("Type a command that runs a program on the GPU's machine, which needs GPU Lab too. "
               "If ssh asks for a password, a dialog opens. No port is opened, and only these two "
               "lines are remembered."));
    QLabel* examples = makeParagraph("small");
    examples->setText(
        Tr::tr("For example: %1 or %2").arg("ssh gpu1", "ssh login srun --gres=gpu:1"));
    command_->setObjectName("remoteCommand");
    remotePath_->setObjectName("remoteProgram");
    remotePath_->setText(link::Remote().program);
    complaint_->hide();
    QPushButton* start = makeButton("primary", "connectRemote");
    QPushButton* cancel = makeButton("", "cancelRemote");
    start->setText(Tr::tr("Connect"));
    start->setDefault(true);
    cancel->setText(Tr::tr("Close"));

    auto* form = new QFormLayout(this);
    form->setContentsMargins(20, 16, 20, 16);
    form->setSpacing(10);
    form->addRow(explanation);
    form->addRow(Tr::tr("Command"), command_);
    form->addRow(QString(), examples);
    form->addRow(Tr::tr("GPU Lab's path there"), remotePath_);
    form->addRow(complaint_);
    for (const link::Remote& remote : settings.remotes()) form->addRow(makeRemoteRow(remote));
    form->addRow(makeRow({nullptr, cancel, start}));
    resize(minimumWidth(), form->totalHeightForWidth(minimumWidth()));
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(start, &QPushButton::clicked, this, &RemoteDialog::submit);
  }

 private:
  QWidget* makeRemoteRow(const link::Remote& remote) {
    auto* row = new QWidget;
    QLabel* name = makeParagraph("");
    name->setText(remote.command);
    QPushButton* edit = makeButton("", "editRemote");
    QPushButton* leave = makeButton("", "disconnectRemote");
    QPushButton* forget = makeButton("", "forgetRemote");
    edit->setText(Tr::tr("Edit"));
    leave->setText(Tr::tr("Disconnect"));
    leave->setEnabled(lab_.devices.connections().all().contains(remote.command));
    forget->setText(Tr::tr("Forget"));
    QHBoxLayout* layout = makeRow({name, edit, leave, forget});
    layout->setStretch(0, 1);
    row->setLayout(layout);
    connect(edit, &QPushButton::clicked, this, [this, remote] {
      command_->setText(remote.command);
      remotePath_->setText(remote.program);
      command_->setFocus();
    });
    connect(leave, &QPushButton::clicked, this, [this, leave, remote] {
      lab_.devices.disconnectFrom(remote.command);
      leave->setEnabled(false);
    });
    connect(forget, &QPushButton::clicked, this, [this, row, remote] {
      settings_.forgetRemote(remote.command);
      lab_.devices.disconnectFrom(remote.command);
      row->hide();
    });
    return row;
  }

  void submit() {
    try {
      lab_.devices.connectTo({command_->text().trimmed(), remotePath_->text().trimmed()});
      accept();
    } catch (const Error& error) {
      showText(complaint_, text::describe(error.problem()));
    }
  }

  Lab& lab_;
  Settings& settings_;
  QLineEdit* command_ = new QLineEdit;
  QLineEdit* remotePath_ = new QLineEdit;
  QLabel* complaint_ = makeParagraph("bad", "remoteComplaint");
};

}  // namespace

void askForRemote(Lab& lab, Settings& settings, QWidget* parent) {
  auto* dialog = new RemoteDialog(lab, settings, parent);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->open();
}

}  // namespace gpulab
