#pragma once

#include "ui/style/controls.h"
#include "ui/style/panel.h"

namespace gpulab {

class MainWindow;

// The list of devices, which also leads to those of other machines.
class DeviceBox : public Panel {
 public:
  explicit DeviceBox(MainWindow& window);

 protected:
  void refresh() override;

 private:
  void choose(const QString& choice);

  MainWindow& window_;
  QComboBox* box_ = makeComboBox("device");
  QList<std::pair<QString, QString>> listed_;  // Each text, and what choosing it means.
};

}  // namespace gpulab
