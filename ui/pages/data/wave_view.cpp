#include "ui/pages/data/wave_view.h"

#include <QPainter>
#include <cmath>

#include "gpu/experiments/workgroup/groups.h"
#include "ui/style/theme.h"

namespace gpulab {

void WaveView::setWave(int groups, int groupSize, const DeviceInfo& device) {
  groups_ = groups;
  groupSize_ = groupSize;
  units_ = device.computeUnits;
  lanesPerUnit_ = device.threadsPerUnit;
  update();
}

void WaveView::paintEvent(QPaintEvent*) {
  const Theme& theme = Theme::current();
  QPainter painter(this);
  const int lanes = workgroup::warpLanes * blocksToCover(groupSize_, workgroup::warpLanes);
  const double tall = 1.0 * height() * lanes / lanesPerUnit_;
  for (int unit = 0; unit < units_; ++unit) {
    const int left = unit * width() / units_;
    const int wide = std::max(1, (unit + 1) * width() / units_ - left - 1);
    painter.fillRect(left, 0, wide, height(), theme.line);
    // Groups that are too thin to tell apart are drawn as one.
    const int held = groups_ / units_ + (unit < groups_ % units_ ? 1 : 0);
    const int pieces = tall >= 6 ? held : std::min(held, 1);
    for (int piece = 0; piece < pieces; ++piece) {
      const double each = tall * held / pieces;
      const double bottom = std::round(height() - piece * each);
      const double top = std::round(height() - (piece + 1) * each) + (tall >= 6 ? 1 : 0);
      const double busy = std::ceil((bottom - top) * groupSize_ / lanes);
      painter.fillRect(QRectF(left, top, wide, bottom - top), theme.heat);
      painter.fillRect(QRectF(left, bottom - busy, wide, busy), theme.kernel);
    }
  }
}

}  // namespace gpulab
