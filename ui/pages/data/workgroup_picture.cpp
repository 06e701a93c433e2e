#include "ui/pages/data/workgroup_picture.h"

#include "gpu/device/sim/simulated_device.h"
#include "gpu/experiments/primes.h"
#include "gpu/experiments/workgroup/groups.h"
#include "ui/state/lab.h"
#include "ui/style/theme.h"
#include "ui/text/counts.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

using workgroup::largestDivisor;
using workgroup::Occupancy;

}  // namespace

WorkgroupPicture::WorkgroupPicture(Lab& lab) : Picture(lab) {
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(10);
  column->addLayout(makeRow({sizesFigure_, occupancyFigure_}, 24), 1);
  column->addLayout(makeRow({firstFigure_, lastFigure_}, 24), 1);
  column->addWidget(legend_);
}

QString WorkgroupPicture::rightHeadline(const Result& result) const {
  if (result.answer.isEmpty()) return Tr::tr("A plain copy adds nothing up");
  const QString sum = Tr::tr("The sum is %1").arg(text::count(result.answer.toLongLong()));
  return result.execution.launch ? sum + " · " + text::launch(*result.execution.launch, true) : sum;
}

QString WorkgroupPicture::checked(const Result& result) const {
  return result.answer.isEmpty() ? Tr::tr("Every element was checked")
                                 : Tr::tr("The sum was checked against its formula");
}

QStringList WorkgroupPicture::remarks(const Result& result) const {
  return {text::printed(result)};
}

// The GPU that occupancy is worked out for. Only a CUDA device reports how many threads a compute
// unit holds, so an H100 stands in for any other.
DeviceInfo WorkgroupPicture::modelledDevice() const {
  const DeviceInfo* chosen = lab().devices.current();
  if (chosen && chosen->kind == DeviceKind::Cuda && chosen->threadsPerUnit > 0) return *chosen;
  DeviceInfo h100 = sim::describe();
  h100.name = "NVIDIA H100";
  return h100;
}

void WorkgroupPicture::present(const Result* result) {
  const int items = static_cast<int>(parameter("items"));
  const int size =
      largestDivisor(items, std::min<int>(parameter("capacity"), modelledDevice().largestGroup));
  const Launch launch = result && result->execution.launch ? *result->execution.launch
                                                           : Launch{{items / size}, {size}};
  drawSizes();
  drawOccupancy(launch.block.x);
  drawWaves(launch);
}

void WorkgroupPicture::drawSizes() {
  const int items = static_cast<int>(parameter("items"));
  const int capacity = static_cast<int>(parameter("capacity"));
  const int first = std::max(1, items - 30);
  QList<BarView::Bar> bars;
  double tallest = 0;
  for (int n = first; bars.size() <= 60; ++n) {
    const int size = largestDivisor(n, capacity);
    BarView::Bar& bar = bars.emplace_back(BarView::Bar{
        1.0 * size, isPrime(n) ? Theme::current().heat : Theme::current().kernel, 0,
        n == items ? text::count(n) : QString(),
        text::count(n) + " = " + text::count(n / size) + " × " + text::count(size), n == items});
    tallest = std::max(tallest, bar.value);
  }
  for (int i = 0; i < bars.size(); ++i) {
    if (isPrime(first + i)) bars[i].wasted = tallest - bars[i].value;
  }
  sizes_->setBars(bars, tallest, text::figure(tallest));
  sizesFigure_->describe(Tr::tr("Largest divisor against the number of items"),
                         Tr::tr("Orange columns are primes."));
}

void WorkgroupPicture::drawOccupancy(int groupSize) {
  const DeviceInfo device = modelledDevice();
  QList<BarView::Bar> bars;
  for (int size = 1; size <= device.largestGroup; ++size) {
    const double busy = Occupancy(size, device).busyLanes;
    bars << BarView::Bar{busy,
                         Theme::current().copies,
                         0,
                         size % 256 == 0 || size == 1 ? text::count(size) : QString(),
                         text::count(size) + ": " + text::percent(busy),
                         size == groupSize};
  }
  occupancy_->setBars(bars, 1, text::percent(1));
  occupancyFigure_->describe(
      Tr::tr("Occupancy against group size"),
      groupSize > device.largestGroup
          ? Tr::tr("Groups of %1 are larger than this GPU takes.").arg(text::count(groupSize))
          : Tr::tr("Groups of %1 use %2 of the lanes.")
                .arg(text::count(groupSize),
                     text::percent(Occupancy(groupSize, device).busyLanes)));
}

void WorkgroupPicture::drawWaves(const Launch& launch) {
  const DeviceInfo device = modelledDevice();
  const int size = std::min(launch.block.x, device.threadsPerUnit);
  const int perWave = Occupancy(size, device).groupsPerWave;
  const int waves = (launch.grid.x - 1) / perWave + 1;
  const auto show = [&](WaveView* view, Figure* figure, int wave) {
    const int groups = std::min(perWave, launch.grid.x - (wave - 1) * perWave);
    view->setWave(groups, size, device);
    figure->describe(
        Tr::tr("Wave %1 of %2").arg(text::count(wave), text::count(waves)),
        Tr::tr("Groups: %1, with room for %2.").arg(text::count(groups), text::count(perWave)));
  };
  show(firstWave_, firstFigure_, 1);
  show(lastWave_, lastFigure_, waves);
  const bool fits = launch.block.x <= device.largestGroup;
  firstFigure_->setVisible(fits);
  legend_->setVisible(fits);
  lastFigure_->setVisible(fits && waves > 1);
  legend_->setText(
      Tr::tr("A column is one compute unit: blue lanes work, orange ones idle in a warp, "
             "and grey ones hold none. Worked out from the limits of %1.")
          .arg(device.name));
}

}  // namespace gpulab
