#include "ui/pages/time/heat_dialog.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

#include "gpu/results/comparison.h"
#include "gpu/run/heat_test.h"
#include "gpu/run/obstacle.h"
#include "ui/state/lab.h"
#include "ui/style/controls.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"

namespace gpulab {

void showHeatTestDialog(Lab& lab, QWidget* parent) {
  auto* dialog = new QDialog(realWindowOf(parent));
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(Tr::tr("Heat test"));
  dialog->setMinimumWidth(440);

  QLabel* explanation = makeParagraph("muted");
  explanation->setText(
      Tr::tr(
          "Repeats one variant at the chosen size; larger sizes make more heat. The test stops by "
          "itself %1 below the card's slow-down point, or at %2 if the card names none. It changes "
          "no setting of the card.")
          .arg(text::celsius(HeatTest::marginCelsius),
               text::celsius(HeatTest::cautiousCelsius - HeatTest::marginCelsius)));

  QComboBox* variants = makeComboBox("heatVariant");
  for (const Variant& variant : lab.selection.experiment().variants) {
    if (variant.role == Role::Cpu || variant.role == Role::Mistake ||
        obstacle(variant, *lab.devices.current()))
      continue;
    variants->addItem(translated(variant.name), variant.id);
  }
  if (const Result* best = Comparison(lab.history.report()).bestGpu())
    variants->setCurrentIndex(std::max(0, variants->findData(best->variant)));

  QComboBox* rival = makeComboBox("heatRival");
  rival->addItem(text::noValue);
  for (int row = 0; row < variants->count(); ++row)
    rival->addItem(variants->itemText(row), variants->itemData(row));

  auto* seconds = new QSpinBox;
  seconds->setRange(1, longestHeatSeconds);
  seconds->setValue(30);

  auto* buttons = new QDialogButtonBox;
  QPushButton* start = buttons->addButton(Tr::tr("Start"), QDialogButtonBox::AcceptRole);
  start->setObjectName("startHeat");
  start->setEnabled(variants->count() > 0);
  setLook(start, "primary");
  buttons->addButton(Tr::tr("Cancel"), QDialogButtonBox::RejectRole);

  auto* form = new QFormLayout(dialog);
  form->setContentsMargins(20, 16, 20, 16);
  form->setSpacing(10);
  form->addRow(explanation);
  form->addRow(Tr::tr("Variant"), variants);
  form->addRow(Tr::tr("Compare its energy with"), rival);
  form->addRow(Tr::tr("Seconds (up to %1)").arg(text::count(longestHeatSeconds)), seconds);
  form->addRow(buttons);

  QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
  QObject::connect(
      buttons, &QDialogButtonBox::accepted, dialog, [&lab, dialog, variants, rival, seconds] {
        QStringList held{variants->currentData().toString(), rival->currentData().toString()};
        held.removeAll({});
        const double hold = seconds->value();
        lab.runs.runAlso(held, HeatPlan{hold, held.size() > 1 ? std::min(hold / 2, 10.0) : 0});
        dialog->accept();
      });
  dialog->open();
}

}  // namespace gpulab
