// Records which blocks of each launch got every check. Bounds and the answer are always checked for
// all blocks.
#pragma once

#include <QStringList>

namespace gpulab {

enum class CheckLevel {
  Auto,  // Large launches, and the later repeats of a launch, are sampled.
  All,
};

// Blocks with consecutive numbers, counted with x running fastest.
struct BlockRange {
  qint64 first = 0, last = 0;

  bool operator==(const BlockRange&) const = default;
};

// Such as "0–2, 63".
inline QString listOf(const QList<BlockRange>& ranges) {
  QStringList parts;
  for (const auto& [first, last] : ranges)
    parts << (first == last ? QString::number(first) : QString("%1–%2").arg(first).arg(last));
  return parts.join(", ");
}

// The blocks of one launch on which races and undefined values were looked for.
struct Sample {
  int launch = 0;     // The launch's index in the run.
  qint64 blocks = 0;  // The number of blocks in the whole grid.
  QList<BlockRange> whole{};
  QList<BlockRange> partly{};  // Blocks that were checked only until the budget ran out.

  qint64 wholeCount() const {
    qint64 count = 0;
    for (const BlockRange& range : whole) count += range.last - range.first + 1;
    return count;
  }
  bool operator==(const Sample&) const = default;
};

// The totals over all launches of a run.
struct Coverage {
  static constexpr int mostSamples = 100;

  qint64 blocks = 0, checkedBlocks = 0;
  qint64 launches = 0, sampledLaunches = 0;
  QList<Sample> samples{};  // The samples of the first sampled launches.

  void addWhole(qint64 launchBlocks) {
    ++launches;
    blocks += launchBlocks;
    checkedBlocks += launchBlocks;
  }
  void add(const Sample& sample) {
    ++launches;
    ++sampledLaunches;
    blocks += sample.blocks;
    checkedBlocks += sample.wholeCount();
    if (samples.size() < mostSamples) samples << sample;
  }
  bool isSampled() const { return sampledLaunches > 0; }
  bool operator==(const Coverage&) const = default;
};

}  // namespace gpulab
