#include "ui/window/report_dialog.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

#include "ui/text/summary.h"
#include "ui/text/tr.h"

namespace gpulab {

void askForReportForm(QWidget* parent, const Lab& lab, ReportForm& form,
                      const std::function<void()>& accepted) {
  auto* dialog = new QDialog(parent);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(Tr::tr("Lab report"));
  dialog->resize(620, 500);
  auto* name = new QLineEdit(form.name);
  auto* prediction = new QPlainTextEdit(form.prediction);
  auto* conclusion = new QPlainTextEdit(form.conclusion);
  auto* variants = new QListWidget;
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
  name->setObjectName("reportName");
  prediction->setObjectName("reportPrediction");
  conclusion->setObjectName("reportConclusion");
  variants->setObjectName("reportVariants");
  buttons->button(QDialogButtonBox::Save)->setObjectName("saveReport");
  for (QPlainTextEdit* text : {prediction, conclusion}) {
    text->setTabChangesFocus(true);
    text->setPlaceholderText(Tr::tr("Leave this empty to get lines to write on."));
  }
  const Report& report = lab.history.report();
  for (const Result& result : report.results) {
    auto* item = new QListWidgetItem(text::variantName(report, result.variant), variants);
    item->setData(Qt::UserRole, result.variant);
    const bool isChosen = lab.history.shown().opened || isUserVariant(result.variant) ||
                          lab.selection.variants().contains(result.variant);
    item->setCheckState(isChosen ? Qt::Checked : Qt::Unchecked);
  }

  auto* rows = new QFormLayout(dialog);
  rows->addRow(Tr::tr("Name"), name);
  rows->addRow(Tr::tr("Prediction"), prediction);
  rows->addRow(Tr::tr("Conclusion"), conclusion);
  rows->addRow(Tr::tr("Variants"), variants);
  rows->addRow(buttons);
  QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
  QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
  QObject::connect(dialog, &QDialog::finished, parent, [=, &form](int result) {
    QStringList chosen;
    for (int row = 0; row < variants->count(); ++row) {
      if (variants->item(row)->checkState() == Qt::Checked)
        chosen << variants->item(row)->data(Qt::UserRole).toString();
    }
    form = {name->text(), prediction->toPlainText(), conclusion->toPlainText(), chosen};
    if (result == QDialog::Accepted) accepted();
  });
  dialog->open();
}

}  // namespace gpulab
