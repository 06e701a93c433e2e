// One host core's part in a launch. Blocks are handed out in runs of consecutive indices. Effects
// that depend on block order, such as printf or an atomic, wait until all earlier runs have ended,
// so the result is the same as on one core.
#pragma once

#include <condition_variable>
#include <mutex>
#include <set>
#include <unordered_map>

#include "gpu/simulator/interpreter/machine.h"

namespace gpulab::sim {

// Thrown in a worker when an earlier block has failed, so that its own block would never have run.
class EarlierBlockFailed : public std::exception {};

// Tracks the earliest unfinished run of blocks, whose worker has the turn.
class BlockOrder {
 public:
  bool isFirst(qint64 run) const { return first_ == run; }
  bool failed() const { return failed_; }
  // Returns false if the wait timed out.
  bool awaitFirst(qint64 run);
  void end(qint64 run);
  void fail();

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::atomic<qint64> first_ = 0;
  std::atomic<bool> failed_ = false;
  std::set<qint64> ended_;
};

class Worker {
 public:
  // With no order, it runs alone and always has the turn.
  explicit Worker(Machine& machine, BlockOrder* order = nullptr)
      : machine_(machine), order_(order), hasTurn_(order == nullptr) {}

  void beginRun(qint64 run);
  void endRun();

  // Waits until all earlier runs have ended, and then applies the postponed atomics. Throws as
  // checkIn does, if another worker has failed or a stop was requested.
  void takeTurn();
  void checkIn(qint64 step) {
    constexpr qint64 often = 30'000;
    if (std::abs(step - lastCheckIn_) < often) return;
    lastCheckIn_ = step;
    checkIn();
  }
  void checkIn();

  // Call these for each access to global memory that the observers are not told of.
  void noteRead(Array& array) { settle(useOf(array)); }
  void noteWrite(Array& array, std::int64_t from, std::int64_t to) {
    ArrayUse& use = useOf(array);
    settle(use);
    use.widen(from, to);
  }
  // An atomic whose result nobody reads need not hold the block up: it is done when the turn comes.
  bool canPostpone() const {
    constexpr std::size_t mostUpdates = 1 << 17;
    return !hasTurn_ && updates_.size() < mostUpdates;
  }
  void updateInTurn(const Instruction& instruction, const Place& place, Word operand);
  // Tells the observers which arrays were read and written. Call it once no block is running.
  void reportArrayUses();

 private:
  struct ArrayUse {
    Array* array = nullptr;
    std::int64_t writtenFrom = std::numeric_limits<std::int64_t>::max(), writtenTo = 0;
    bool awaitsUpdates = false;

    void widen(std::int64_t from, std::int64_t to) {
      writtenFrom = std::min(writtenFrom, from);
      writtenTo = std::max(writtenTo, to);
    }
  };
  struct Update {
    const Instruction* instruction;
    Storage* storage;
    std::int64_t at;
    Word operand;
  };

  ArrayUse& useOf(Array& array) {
    ArrayUse*& recent = recent_[(array.address >> addresses::globalShift) % recent_.size()];
    if (!recent || recent->array != &array)
      recent = &uses_.try_emplace(&array, ArrayUse{&array}).first->second;
    return *recent;
  }
  // A block must see its own atomics, so apply the postponed ones before it accesses that array.
  void settle(const ArrayUse& use) {
    if (use.awaitsUpdates) takeTurn();
  }

  Machine& machine_;
  BlockOrder* order_;
  qint64 run_ = 0, lastCheckIn_ = 0;
  bool hasTurn_;
  std::unordered_map<Array*, ArrayUse> uses_;
  std::array<ArrayUse*, 64> recent_{};
  std::vector<Update> updates_;
};

}  // namespace gpulab::sim
