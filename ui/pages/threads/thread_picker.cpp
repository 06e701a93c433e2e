#include "ui/pages/threads/thread_picker.h"

#include "ui/text/findings.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

// Entry 0 is "all", so an entry's number is its index less one.
void fill(QComboBox* box, const QString& name, const QString& all, qint64 count,
          const std::function<QString(int)>& textOf) {
  QStringList texts{all};
  for (int i = 0; i < count; ++i) texts << textOf(i);
  box->setAccessibleName(name);
  box->clear();
  box->addItems(texts);
  const auto widthOf = [&](const QString& text) {
    return box->fontMetrics().horizontalAdvance(text);
  };
  box->setFixedWidth(std::max(widthOf(all), widthOf(texts.last())) + 46);
}

}  // namespace

ThreadPicker::ThreadPicker() {
  setLayout(makeRow({blocks_, warps_, threads_}, 6));
  for (QComboBox* box : {blocks_, warps_, threads_}) {
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(box, &QComboBox::activated, this, [this, box] { pick(box); });
  }
}

void ThreadPicker::offer(const Trace& trace) {
  constexpr qint64 mostBlocks = 4096;
  const Launch launch = trace.launches.empty() ? Launch{} : trace.launches.back();
  const bool ran = !trace.events.empty();
  const int threads = ran ? static_cast<int>(launch.block.volume()) : 0;
  fill(blocks_, Tr::tr("Block"), Tr::tr("All blocks"),
       ran ? std::min(launch.grid.volume(), mostBlocks) : 0, [&](int i) {
         return Tr::tr("Block %1").arg(text::coordinates(coordinatesOf(i, launch.grid)));
       });
  fill(warps_, Tr::tr("Warp"), Tr::tr("All warps"), blocksToCover(threads, sim::warpSize),
       [](int i) { return Tr::tr("Warp %1").arg(i); });
  fill(threads_, Tr::tr("Thread"), Tr::tr("All threads"), threads, [&](int i) {
    return Tr::tr("Thread %1").arg(text::coordinates(coordinatesOf(i, launch.block)));
  });
  setEnabled(ran);
}

void ThreadPicker::setFilter(const Playhead::Filter& filter) {
  blocks_->setCurrentIndex(static_cast<int>(filter.block) + 1);
  warps_->setCurrentIndex(filter.warp + 1);
  threads_->setCurrentIndex(filter.thread + 1);
}

void ThreadPicker::pick(QComboBox* changed) {
  Playhead::Filter filter{blocks_->currentIndex() - 1, warps_->currentIndex() - 1,
                          threads_->currentIndex() - 1};
  if (changed == warps_) filter.thread = -1;
  if (filter.thread >= 0) filter.warp = filter.thread / sim::warpSize;
  Q_EMIT picked(filter);
}

}  // namespace gpulab
