#include "ui/window/header.h"

#include <QMenu>
#include <QStandardItemModel>

#include "ui/state/lab.h"
#include "ui/words/language.h"
#include "ui/words/problems.h"
#include "ui/words/summary.h"
#include "ui/words/words.h"

namespace gpulab {
namespace {

template <typename Slot>
QAction* addChoice(QPushButton* button, const QString& name, const Slot& slot,
                   const QKeySequence& keys = {}) {
  if (!button->menu()) button->setMenu(new QMenu(button));
  QAction* action = button->menu()->addAction(QString(), keys, button, slot);
  action->setObjectName(name);
  button->addAction(action);  // So that its keys work while the menu is closed.
  return action;
}

}  // namespace

Header::Header(Lab& lab, Language& language, Settings& settings)
    : lab_(lab), language_(language), settings_(settings) {
  setObjectName("header");
  QLabel* brand = makeLabel("brand");
  brand->setText("GPU Lab");
  brand->setFixedWidth(272);
  devices_->setMinimumWidth(280);
  QHBoxLayout* row = makeRow({brand, devices_, nullptr, fileMenu_, themeMenu_, languageMenu_}, 6);
  row->setContentsMargins(18, 9, 16, 9);
  setLayout(row);

  open_ = addChoice(fileMenu_, "open", [this] { Q_EMIT openWanted(); }, QKeySequence::Open);
  save_ = addChoice(fileMenu_, "save", [this] { Q_EMIT saveWanted(); }, QKeySequence::Save);
  quit_ = addChoice(fileMenu_, "quit", [this] { window()->close(); }, Qt::CTRL | Qt::Key_Q);
  const auto addShade = [&](const QString& name, Shade shade) {
    return addChoice(themeMenu_, name, [this, &settings, shade] {
      settings.setShade(shade);
      Theme::apply(shade, *window());
    });
  };
  light_ = addShade("light", Shade::Light);
  dark_ = addShade("dark", Shade::Dark);
  for (const QString& code : Language::codes()) {
    const auto choose = [&language, &settings, code] {
      settings.setLanguage(code);
      language.set(code);
    };
    addChoice(languageMenu_, "language-" + code, choose)->setText(Language::nativeName(code));
  }

  connect(devices_, &QComboBox::activated, this,
          [this] { lab_.chooseDevice(devices_->currentData().toString()); });
  connect(&lab, &Lab::changed, this, &Panel::markStale);
}

void Header::refresh() {
  fileMenu_->setText(Words::tr("File"));
  open_->setText(Words::tr("Open result or kernel…"));
  open_->setEnabled(!lab_.running());
  const bool editing = lab_.workshop().inFront();
  save_->setText(editing ? Words::tr("Save kernel") : Words::tr("Save result…"));
  const bool onScaling = settings_.page() == "scaling";
  save_->setEnabled(
      editing || (onScaling ? !lab_.sweep().points.isEmpty() : !lab_.report().results.isEmpty()));
  quit_->setText(Words::tr("Quit"));
  themeMenu_->setText(Words::tr("Theme"));
  light_->setText(Words::tr("Light"));
  dark_->setText(Words::tr("Dark"));
  languageMenu_->setText(Language::nativeName(language_.code()));
  languageMenu_->setAccessibleName(Words::tr("Language"));
  refreshDevices();
}

void Header::refreshDevices() {
  devices_->setAccessibleName(Words::tr("Device"));
  devices_->setPlaceholderText(Words::tr("Looking for devices…"));
  devices_->setEnabled(lab_.device() && !lab_.running());
  devices_->clear();
  for (const DeviceInfo& device : lab_.devices().devices)
    devices_->addItem(words::deviceName(device), device.id);
  if (const auto& reason = lab_.devices().whyNoCuda) {
    auto* absent = new QStandardItem(Words::tr("CUDA · not available"));
    absent->setEnabled(false);
    absent->setToolTip(asToolTip(words::describe(*reason)));
    static_cast<QStandardItemModel*>(devices_->model())->appendRow(absent);
  }
  if (lab_.device()) devices_->setCurrentIndex(devices_->findData(lab_.device()->id));
}

}  // namespace gpulab
