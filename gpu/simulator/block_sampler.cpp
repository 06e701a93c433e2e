#include "gpu/simulator/block_sampler.h"

#include <algorithm>

namespace gpulab::sim {
namespace {

// Mistakes show at the ends of an array, where a block is only partly used, and between neighbours.
std::vector<qint64> sampleCandidates(const Dim3& grid) {
  const qint64 row = grid.x;
  const qint64 layer = row * grid.y;
  const qint64 last = grid.volume() - 1;
  const qint64 centre = grid.z / 2 * layer + grid.y / 2 * row + row / 2;
  std::vector<qint64> blocks;
  for (const qint64 block : {qint64{0},
                             last,
                             qint64{1},
                             row,
                             layer,
                             row - 1,
                             layer - row,
                             last - layer + 1,
                             last - 1,
                             last - row,
                             last - layer,
                             centre,
                             centre + 1,
                             centre + row,
                             centre + layer,
                             row / 2,
                             centre - row / 2,
                             centre - row / 2 + row - 1,
                             last - row / 2,
                             qint64{2},
                             qint64{3},
                             row + 1}) {
    if (block >= 0 && block <= last && std::ranges::count(blocks, block) == 0)
      blocks.push_back(block);
  }
  return blocks;
}

// The first, the last and a neighbour are looked at even if there is time for only a part of each.
constexpr qint64 fewestChosen = 3;

QList<BlockRange> rangesOf(std::vector<qint64> blocks) {
  std::ranges::sort(blocks);
  QList<BlockRange> ranges;
  for (const qint64 block : blocks) {
    if (ranges.isEmpty() || ranges.last().last + 1 != block) ranges << BlockRange{block, block};
    ranges.last().last = block;
  }
  return ranges;
}

}  // namespace

BlockSampler::BlockSampler(const Dim3& grid, const QList<BlockRange>& blocks) : grid_(grid) {
  chosen_.clear();
  for (const BlockRange& range : blocks) {
    for (qint64 block = range.first; block <= range.last; ++block) chosen_.push_back(block);
  }
}

void BlockSampler::choose(const CheckBudget& budget, qint64 stepsOfFirst) {
  const qint64 each = std::max<qint64>(stepsOfFirst, 1);
  exhaustive_ = partial_.empty() && grid_.volume() <= budget.whole / each;
  if (exhaustive_) {
    // Later blocks may have far more to do than the first had.
    deadline_ = 2 * budget.whole;
    return;
  }
  chosen_ = sampleCandidates(grid_);
  const qint64 affordable = std::max(fewestChosen, budget.sample / each);
  chosen_.resize(std::min<qint64>(std::ssize(chosen_), affordable));
  std::ranges::sort(chosen_);
}

std::optional<qint64> BlockSampler::next(qint64 stepsUsed) {
  if (budget_ && given_ == 1) choose(*budget_, stepsUsed);
  if (exhaustive_) {
    if (given_ == grid_.volume() || !partial_.empty()) return {};
    return given_++;
  }
  if (given_ == std::ssize(chosen_)) return {};
  if (budget_) {
    if (given_ > 0 && budget_->isOutOfRoom()) return {};
    // Let the first block use its share of the whole-launch budget: if it ends within that, every
    // block can be checked.
    const qint64 share = given_ == 0 ? budget_->whole / grid_.volume() : 0;
    deadline_ = stepsUsed + std::max(share, budget_->sample / fewestChosen);
  }
  return chosen_[given_++];
}

void BlockSampler::finished(qint64 block) {
  if (budget_) whole_.push_back(block);
}

std::optional<Sample> BlockSampler::sample() const {
  if (!budget_ || std::ssize(whole_) == grid_.volume()) return {};
  return Sample{.blocks = grid_.volume(), .whole = rangesOf(whole_), .partly = rangesOf(partial_)};
}

}  // namespace gpulab::sim
