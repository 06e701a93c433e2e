// Chooses the blocks of a launch that get every check. It goes by steps and never by time, so the
// choice is the same on every machine.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "gpu/launch.h"
#include "gpu/simulator/coverage.h"

namespace gpulab::sim {

// Budgets are in steps; a step is one instruction of one warp.
struct CheckBudget {
  qint64 whole = 0;   // A launch that is likely to take no more than this is checked whole.
  qint64 sample = 0;  // What the chosen blocks of a larger one may take.
  std::function<bool()> isOutOfRoom = [] { return false; };
};

class BlockSampler {
 public:
  // Yields every block, in order.
  explicit BlockSampler(const Dim3& grid) : grid_(grid), exhaustive_(true) {}
  // Yields the first block, and then as many more as its measured cost and the budget allow.
  BlockSampler(const Dim3& grid, CheckBudget budget) : grid_(grid), budget_(std::move(budget)) {}
  // Yields just these blocks, and lets each run to its end.
  BlockSampler(const Dim3& grid, const QList<BlockRange>& blocks);

  std::optional<qint64> next(qint64 stepsUsed);
  // Whether the blocks that are running are to be given up.
  bool hasRunOut(qint64 stepsUsed) const {
    return budget_ && (stepsUsed > deadline_ || budget_->isOutOfRoom());
  }
  void finished(qint64 block);
  void abandoned(qint64 block) { partial_.push_back(block); }

  // How many blocks it will certainly give out; 0 where that depends on the budget.
  qint64 promised() const {
    return budget_ ? 0 : exhaustive_ ? grid_.volume() : std::ssize(chosen_);
  }
  // The blocks that were checked, or nullopt if all were.
  std::optional<Sample> sample() const;

 private:
  void choose(const CheckBudget& budget, qint64 stepsOfFirst);

  Dim3 grid_;
  std::optional<CheckBudget> budget_;
  bool exhaustive_ = false;
  qint64 given_ = 0, deadline_ = 0;
  std::vector<qint64> chosen_{0}, whole_, partial_;
};

}  // namespace gpulab::sim
