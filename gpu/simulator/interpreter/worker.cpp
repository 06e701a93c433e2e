#include "gpu/simulator/interpreter/worker.h"

namespace gpulab::sim {

bool BlockOrder::awaitFirst(qint64 run) {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, std::chrono::milliseconds(50), [&] { return first_ == run || failed_; });
  return first_ == run;
}

void BlockOrder::end(qint64 run) {
  const std::scoped_lock lock(mutex_);
  ended_.insert(run);
  while (ended_.erase(first_) != 0) ++first_;
  changed_.notify_all();
}

void BlockOrder::fail() {
  const std::scoped_lock lock(mutex_);
  failed_ = true;
  changed_.notify_all();
}

void Worker::beginRun(qint64 run) {
  run_ = run;
  hasTurn_ = order_->isFirst(run);
  checkIn();
}

void Worker::endRun() {
  if (!updates_.empty()) takeTurn();
  order_->end(run_);
}

void Worker::checkIn() {
  throwIfStopped(machine_.stop());
  if (order_ && order_->failed()) throw EarlierBlockFailed();
  machine_.progress.tick();
}

void Worker::takeTurn() {
  if (hasTurn_) return;
  while (!order_->awaitFirst(run_)) checkIn();
  hasTurn_ = true;
  for (const auto& [instruction, storage, at, operand] : updates_) {
    const int bytes = instruction->form.type.bytes();
    const Word old = storage->load(at, bytes);
    storage->store(at, bytes, instruction->atomicResult(old, operand, 0, Space::Global));
  }
  updates_.clear();
  for (auto& [array, use] : uses_) use.awaitsUpdates = false;
}

void Worker::updateInTurn(const Instruction& instruction, const Place& place, Word operand) {
  ArrayUse& use = useOf(*place.array);
  use.widen(place.at, place.at + instruction.form.type.bytes());
  use.awaitsUpdates = true;
  updates_.push_back({&instruction, place.storage, place.at, operand});
}

void Worker::reportArrayUses() {
  for (const auto& [array, use] : uses_) {
    if (array->space != Space::Global || array->freed) continue;
    if (use.writtenTo > 0) array->storage.recomputeAllDefined();
    machine_.tell(&Observer::arrayUsed, *array, std::min(use.writtenFrom, use.writtenTo),
                  use.writtenTo);
  }
}

}  // namespace gpulab::sim
