#include "gpu/debugger/archive.h"

namespace gpulab::debugger {

Archive::Archive(std::shared_ptr<sim::Context> context, int keepFrom)
    : context_(std::move(context)), keepFrom_(keepFrom) {
  context_->addObserver(*this);
}

// The simulator gives a refused launch no index. Drop its entry too, so that the launch index in a
// finding is also an index into the archive.
void Archive::forgetRefusedLaunch() {
  if (std::ssize(launches_) <= context_->launches()) return;
  hostWrites_.insert(hostWrites_.begin(), launches_.back().writtenBefore.begin(),
                     launches_.back().writtenBefore.end());
  launches_.pop_back();
}

void Archive::addLaunch(Entry entry) {
  forgetRefusedLaunch();
  if (launches_.size() == mostLaunches) return;
  entry.launch.index = static_cast<int>(launches_.size());
  entry.writtenBefore = std::exchange(hostWrites_, {});
  if (entry.launch.index >= keepFrom_ && keptBytes_ < mostKeptBytes &&
      comparedBytes_ < mostComparedBytes) {
    entry.memory = std::make_shared<const MemorySnapshot>(
        context_->memory(), launches_.empty() ? nullptr : launches_.back().memory.get());
    entry.textures = context_->machine().textures;
    keptBytes_ += entry.memory->newBytes();
    comparedBytes_ += entry.memory->comparedBytes();
  }
  launches_.push_back(std::move(entry));
}

void Archive::addHostWrite(HostWrite write) {
  // A loop of copies must not fill the memory, and only the latest write of a byte matters.
  constexpr std::size_t mostInARow = 10'000;
  if (hostWrites_.size() == mostInARow)
    hostWrites_.erase(hostWrites_.begin(), hostWrites_.begin() + mostInARow / 2);
  hostWrites_.push_back(std::move(write));
}

void Archive::accessed(const sim::Moment& /*moment*/, const sim::Access& access) {
  if (access.kind == sim::Access::Kind::Load) return;
  sim::forEachLane(access.global, [&](int lane) {
    const sim::Place& place = access.places[lane];
    arrayUsed(*place.array, place.offset, place.offset + access.bytes);
  });
}

void Archive::arrayUsed(sim::Array& array, std::int64_t writtenFrom, std::int64_t writtenTo) {
  if (writtenTo <= writtenFrom || std::ssize(launches_) != context_->launches()) return;
  const Written added{array.address + writtenFrom, array.address + writtenTo};
  Written& known = launches_.back().written.try_emplace(&array, added).first->second;
  known = {std::min(known.from, added.from), std::max(known.to, added.to)};
}

// Memory shared with the user's program is dropped without a copy, since every replay restores it
// from a snapshot.
void Archive::seal() {
  forgetRefusedLaunch();
  sim::GlobalMemory& memory = context_->memory();
  for (sim::Array& array : memory.deviceArrays()) {
    if (array.storage.isBorrowed()) array.storage = {};
  }
  sim::Machine& machine = context_->machine();
  machine.progress.listener = {};
  machine.mostSteps = std::numeric_limits<qint64>::max();
}

Archive::Replay::Replay(Archive& archive, int launch, const Stop& stop)
    : lock_(archive.mutex_), context_(*archive.context_), entry_(archive.launches_.at(launch)) {
  context_.machine().setStop(stop);
}

void Archive::Replay::rewind() const {
  sim::Machine& machine = context_.machine();
  entry_.memory->restore(context_.memory());
  machine.textures = entry_.textures;
  const std::int64_t heapBytes = machine.heap.mostBytes;
  machine.heap = {};
  machine.heap.mostBytes = heapBytes;
}

std::optional<Finding> Archive::Replay::run(sim::Build build, sim::BlockSampler blocks,
                                            sim::Context::Observers observers) const {
  // The bounds check is attached as in the original run, but its findings are discarded.
  sim::Findings ignored;
  sim::Bounds bounds(ignored);
  observers.push_back(&bounds);
  try {
    context_.replay(kernel(build), entry_.launch,
                    build == sim::Build::Optimised ? sim::Instrumentation::Observed
                                                   : sim::Instrumentation::Full,
                    observers, blocks);
    return {};
  } catch (const sim::Halt& halt) {
    return halt.finding;
  }
}

}  // namespace gpulab::debugger
