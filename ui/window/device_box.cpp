#include "ui/window/device_box.h"

#include <QStandardItemModel>

#include "ui/pages/code/kernel_dialogs.h"
#include "ui/text/problems.h"
#include "ui/text/summary.h"
#include "ui/text/tr.h"
#include "ui/window/main_window.h"
#include "ui/window/remote_dialog.h"

namespace gpulab {
namespace {

constexpr auto addRemote = "add-remote", connectTo = "connect:", noCuda = "no-cuda";

}  // namespace

DeviceBox::DeviceBox(MainWindow& window) : window_(window) {
  setLayout(makeRow({box_}));
  box_->setMinimumWidth(120);
  box_->setMaximumWidth(340);
  connect(box_, &QComboBox::activated, this, [this] { choose(box_->currentData().toString()); });
  follow(window.lab().devices, window.lab().runs);
  connect(&window.lab().devices, &Devices::remoteChosen, &window.player(), &Player::replay);
}

void DeviceBox::choose(const QString& choice) {
  markStale();
  Lab& lab = window_.lab();
  if (choice == addRemote) return askForRemote(lab, window_.settings(), &window_);
  reportingErrors(lab, [&] {
    for (const link::Remote& remote : window_.settings().remotes()) {
      if (choice == connectTo + remote.command) return lab.devices.connectTo(remote);
    }
    lab.devices.choose(choice);
    window_.player().replay();
  });
}

void DeviceBox::refresh() {
  const Lab& lab = window_.lab();
  const auto& connections = lab.devices.connections().all();
  QList<std::pair<QString, QString>> items;
  for (const DeviceInfo& device : lab.devices.list().devices) {
    const bool lost = connections.value(device.via).ending.has_value();
    items.append({(lost ? text::brief({Code::RemoteLost}) + " · " : "") + text::deviceName(device),
                  device.key()});
  }
  if (lab.devices.list().whyNoCuda) items.append({Tr::tr("CUDA · not available"), noCuda});
  for (const link::Remote& remote : window_.settings().remotes()) {
    if (lab.devices.current() && connections.value(remote.command).devices.isEmpty())
      items.append({Tr::tr("Connect: %1").arg(remote.command), connectTo + remote.command});
  }
  if (lab.devices.current()) items.append({Tr::tr("Add a remote GPU…"), addRemote});

  box_->setAccessibleName(Tr::tr("Device"));
  box_->setPlaceholderText(Tr::tr("Looking for devices…"));
  box_->setEnabled(lab.devices.current() && !lab.runs.running());
  // Refill the box only if its items changed, since that moves the highlight in an open popup.
  if (std::exchange(listed_, items) != items) {
    box_->clear();
    for (const auto& [text, choice] : items) box_->addItem(text, choice);
  }
  if (const auto& reason = lab.devices.list().whyNoCuda) {
    auto* absent = static_cast<QStandardItemModel*>(box_->model())->item(box_->findData(noCuda));
    absent->setEnabled(false);
    absent->setToolTip(asToolTip(text::describe(*reason)));
  }
  if (lab.devices.current()) box_->setCurrentIndex(box_->findData(lab.devices.current()->key()));
}

}  // namespace gpulab
