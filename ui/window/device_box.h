// The header's combo box for choosing a device, or for connecting to a remote machine.
#pragma once

#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class MainWindow;

class DeviceBox : public Panel {
 public:
  explicit DeviceBox(MainWindow& window);

 protected:
  void refresh() override;

 private:
  void choose(const QString& choice);

  MainWindow& window_;
  QComboBox* box_ = makeComboBox("device");
  QList<std::pair<QString, QString>> listed_;  // Each item's text and its data for choose().
};

}  // namespace gpulab
