#include "gpu/simulator/analyses/repeated_writes.h"

#include <QHash>

#include "gpu/simulator/analyses/findings.h"

namespace gpulab::sim {

void RepeatedWrites::Footprint::add(const Footprint& other) {
  sum += other.sum;
  writes += other.writes;
  lowest = std::min(lowest, other.lowest);
  highest = std::max(highest, other.highest);
}

void RepeatedWrites::launchStarted(const Moment& moment) {
  *this = {};
  launch_ = *moment.launch;
}

void RepeatedWrites::accessed(const Moment& moment, const Access& access) {
  if (access.kind != Access::Kind::Store || access.global == 0) return;
  std::vector<Footprint>& threads = running_[moment.block];
  threads.resize(launch_.block.volume());
  forEachLane(access.global, [&](int lane) {
    const Word address = access.addresses[lane];
    threads[moment.threadOf(lane)].add({qHash(quint64{address}), 1, address, address});
    if (firstCell_.isEmpty())
      firstCell_ = cellAt(*access.places[lane].array, access.places[lane].offset);
  });
}

void RepeatedWrites::blockEnded(qint64 block) {
  const auto ended = running_.extract(block);
  if (ended.empty()) return;
  Footprint whole;
  for (const Footprint& thread : ended.mapped()) {
    whole.add(thread);
    if (block > 0 || thread.writes == 0) continue;
    if (writers_++ == 0) firstThread_ = thread;
    threadsAlike_ += thread == firstThread_;
  }
  if (block == 0) firstBlock_ = whole;
  if (whole != firstBlock_) return;
  ++blocksAlike_;
  repeatsAlongX_ |= block == 1 && launch_.grid.x > 1;
  repeatsAlongY_ |= block == launch_.grid.x && launch_.grid.y > 1;
}

Details RepeatedWrites::details() const {
  const auto ignored = [this](const char* index, qint64 repeaters) {
    return Details{
        {key::ignoredIndex, index}, {key::repeaters, repeaters}, {key::repeatedCell, firstCell_}};
  };
  const bool allBlocks = blocksAlike_ == launch_.grid.volume();
  const bool allThreads = writers_ > 1 && threadsAlike_ == writers_;
  if (allThreads && allBlocks && firstThread_.lowest != firstThread_.highest)
    return {{key::wholeJob, firstThread_.writes}};
  if (allThreads) return ignored("threadIdx", writers_);
  if (allBlocks && blocksAlike_ > 1) return ignored("blockIdx", blocksAlike_);
  if (repeatsAlongX_ || repeatsAlongY_)
    return ignored(repeatsAlongX_ ? "blockIdx.x" : "blockIdx.y", blocksAlike_);
  return {};
}

}  // namespace gpulab::sim
