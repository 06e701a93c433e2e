#pragma once

#include <QWidget>

#include "gpu/device/device_info.h"

namespace gpulab {

// The groups that a GPU holds at one moment: a column for each compute unit, as tall as its lanes.
class WaveView : public QWidget {
 public:
  WaveView() { setMinimumHeight(48); }

  void setWave(int groups, int groupSize, const DeviceInfo& device);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  int groups_ = 0, groupSize_ = 1, units_ = 0, lanesPerUnit_ = 1;
};

}  // namespace gpulab
