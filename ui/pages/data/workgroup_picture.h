// The Data page for the work-group experiment: how the number of items sets the group size, and the
// occupancy and waves that this size gives on a GPU.
#pragma once

#include "ui/pages/data/bar_view.h"
#include "ui/pages/data/picture.h"
#include "ui/pages/data/wave_view.h"

namespace gpulab {

class WorkgroupPicture : public Picture {
 public:
  explicit WorkgroupPicture(Lab& lab);

  void present(const Result* result) override;
  QString rightHeadline(const Result& result) const override;
  QString checked(const Result& result) const override;
  QStringList remarks(const Result& result) const override;
  bool prefersResult(const Result& result) const override {
    return result.variant == "largest-divisor";
  }

 private:
  DeviceInfo modelledDevice() const;
  void drawSizes();
  void drawOccupancy(int groupSize);
  void drawWaves(const Launch& launch);

  BarView* sizes_ = new BarView;
  BarView* occupancy_ = new BarView;
  WaveView* firstWave_ = new WaveView;
  WaveView* lastWave_ = new WaveView;
  Figure* sizesFigure_ = new Figure(sizes_, "groupSizes");
  Figure* occupancyFigure_ = new Figure(occupancy_, "occupancy");
  Figure* firstFigure_ = new Figure(firstWave_, "firstWave");
  Figure* lastFigure_ = new Figure(lastWave_, "lastWave");
  QLabel* legend_ = makeParagraph("small", "waveLegend");
};

}  // namespace gpulab
