// A row of 32 small bars under a caption, for the Memory cost view. The bars stand for the lanes of
// a warp, the sectors that it fetches, or the banks of shared memory.
#pragma once

#include <QWidget>

#include "gpu/debugger/recording.h"

namespace gpulab {

class BarStrip : public QWidget {
 public:
  BarStrip();

  // `marked` is a lane to outline, or -1.
  void showLanes(sim::Mask busy, sim::Mask faulty, int marked);
  void showCost(const std::optional<debugger::MemoryCost>& found);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  struct Bar {
    double height = 0;  // From 0 to 1.
    QColor colour{};
  };

  void setCaption(const QString& caption);

  std::array<Bar, sim::warpSize> bars_;
  int marked_ = -1;
};

}  // namespace gpulab
