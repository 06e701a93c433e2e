// One wave of work-groups, those resident on a GPU at the same time. Each compute unit is a column,
// whose full height stands for all the threads that it can hold.
#pragma once

#include <QWidget>

#include "gpu/device/device_info.h"

namespace gpulab {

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
