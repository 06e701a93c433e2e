#include "ui/style/file_dialog.h"

#include <QFileDialog>

#include "ui/style/controls.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

QFileDialog* makeFileDialog(QWidget* parent, const QString& title, const QString& folder,
                            const UsePath& use) {
  auto* dialog = new QFileDialog(realWindowOf(parent), title, folder);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  // Queued, so that the dialog closes first: `use` may take a while, or open another dialog.
  QObject::connect(dialog, &QFileDialog::fileSelected, parent, use, Qt::QueuedConnection);
  return dialog;
}

}  // namespace

void askToOpen(QWidget* parent, const QString& filter, const UsePath& use, const QString& folder) {
  QFileDialog* dialog = makeFileDialog(parent, Tr::tr("Open…"), folder, use);
  dialog->setNameFilters({filter, Tr::tr("All files (*)")});
  dialog->setFileMode(QFileDialog::ExistingFile);
  dialog->open();
}

void askForFolder(QWidget* parent, const UsePath& use, const QString& folder) {
  QFileDialog* dialog = makeFileDialog(parent, Tr::tr("Open a folder…"), folder, use);
  dialog->setFileMode(QFileDialog::Directory);
  dialog->open();
}

void askToSave(QWidget* parent, const QString& name, const QStringList& filters, const UsePath& use,
               const QString& folder) {
  QFileDialog* dialog = makeFileDialog(parent, Tr::tr("Save as…"), folder, use);
  dialog->setNameFilters(filters);
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setDefaultSuffix(name.section('.', -1));
  dialog->selectFile(name);
  QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString& filter) {
    dialog->setDefaultSuffix(filter.section("*.", -1).chopped(1));
  });
  dialog->open();
}

}  // namespace gpulab
