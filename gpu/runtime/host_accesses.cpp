#include "gpu/runtime/host_accesses.h"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <mutex>

#include "gpu/runtime/link.h"

namespace gpulab::runtime {
namespace {

struct UnsetCopy {
  Word name = 0, start = 0;
  std::string mask, values;

  Range range() const { return {start, mask.size()}; }
};

// An address range that can be read without the lock, since every access of every thread reads it.
class AtomicRange {
 public:
  Range get() const {
    return {start_.load(std::memory_order_relaxed), bytes_.load(std::memory_order_relaxed)};
  }
  void set(const Range& range) {
    start_ = range.start;
    bytes_ = range.bytes;
  }

 private:
  std::atomic<Word> start_ = 0, bytes_ = 0;
};

struct AccessTracker {
  std::atomic<bool> any = false;
  std::atomic<Word> epoch = 0;  // Changes with every call that may have queued work.
  std::array<AtomicRange, 2> guarded;
  std::array<AtomicRange, mostUnsetCopies> unset;
  std::recursive_mutex mutex;  // Dropping a copy frees memory, which comes back here.
};
constinit AccessTracker tracker;

// It is never destroyed, since the program's own destructors may run later.
std::array<UnsetCopy, mostUnsetCopies>& unsetCopies() {
  static auto& copies = *new std::array<UnsetCopy, mostUnsetCopies>;
  return copies;
}

// Ranges that GPU Lab has said this thread may read, or write.
struct Permissions {
  Word epoch = 0, next = 0;
  std::array<Range, 4> ranges{};
};
thread_local constinit std::array<Permissions, 2> permissions{};
thread_local constinit bool inCallback = false;
thread_local constinit bool askingToTouch = false;

void refresh() {
  const auto inUse = [](const AtomicRange& hull) { return hull.get().bytes != 0; };
  tracker.any =
      std::ranges::any_of(tracker.guarded, inUse) || std::ranges::any_of(tracker.unset, inUse);
}

void drop(std::size_t slot) {
  tracker.unset[slot].set({});
  unsetCopies()[slot] = {};
  refresh();
}

void checkQueuedWork(const Range& range, bool writes) {
  Permissions& known = permissions[writes ? 1 : 0];
  if (known.epoch != tracker.epoch) known = {tracker.epoch};
  if (std::ranges::any_of(known.ranges, [&](const Range& each) { return each.contains(range); }))
    return;
  askingToTouch = true;
  known.ranges[known.next++ % known.ranges.size()] =
      callServer("@touch", {range.start, range.bytes, writes}).range;
  askingToTouch = false;
}

// A read is reported only if it is of a scalar whose bytes are all undefined, since copying a
// struct's padding is harmless. Libraries write without being instrumented, so a byte whose value
// has changed counts as defined.
void checkUnset(std::size_t slot, const Range& range, bool writes) {
  std::unique_lock lock(tracker.mutex);
  UnsetCopy& copy = unsetCopies()[slot];
  if (!copy.range().overlaps(range)) return;
  const Word at = std::max(range.start, copy.start) - copy.start;
  const Word bytes = std::min(range.end(), copy.range().end()) - copy.start - at;
  if (writes) {
    std::fill_n(&copy.mask[at], bytes, 0);
    return;
  }
  if (bytes != range.bytes || std::memchr(&copy.mask[at], 0, bytes) ||
      std::memcmp(&copy.values[at], pointerTo(range.start), bytes) != 0)
    return;
  const Word name = copy.name;
  drop(slot);
  lock.unlock();
  callServer("@unset", {name, at});
}

void examine(const Range& range, bool writes, bool isValue) {
  if (range.bytes == 0 || isInServerCall()) return;
  const auto covers = [&](const AtomicRange& hull) { return hull.get().overlaps(range); };
  if (!inCallback && std::ranges::any_of(tracker.guarded, covers)) checkQueuedWork(range, writes);
  for (std::size_t slot = 0; (writes || isValue) && slot < tracker.unset.size(); ++slot) {
    if (covers(tracker.unset[slot])) checkUnset(slot, range, writes);
  }
}

inline void touch(const void* address, Word bytes, bool writes, bool isValue = false) {
  if (tracker.any.load(std::memory_order_relaxed))
    examine({addressOf(address), bytes}, writes, isValue);
}

}  // namespace

void guard(const Guarded& ranges) {
  const std::scoped_lock lock(tracker.mutex);
  for (std::size_t i = 0; i < ranges.size(); ++i) tracker.guarded[i].set(ranges[i]);
  if (!askingToTouch) ++tracker.epoch;
  refresh();
}

void trackUnset(Word copy, Word start, std::string mask) {
  const std::scoped_lock lock(tracker.mutex);
  const std::size_t slot = copy % mostUnsetCopies;
  drop(slot);
  std::string values(static_cast<const char*>(pointerTo(start)), mask.size());
  unsetCopies()[slot] = {copy, start, std::move(mask), std::move(values)};
  tracker.unset[slot].set(unsetCopies()[slot].range());
  refresh();
}

void forgetUnset(const Range& range) {
  for (std::size_t slot = 0; tracker.any && slot < tracker.unset.size(); ++slot) {
    if (!tracker.unset[slot].get().overlaps(range)) continue;
    const std::scoped_lock lock(tracker.mutex);
    range.contains(unsetCopies()[slot].range()) ? drop(slot) : checkUnset(slot, range, true);
  }
}

InCallback::InCallback() { inCallback = true; }
InCallback::~InCallback() { inCallback = false; }

extern "C" {

#define GPULAB_WATCH_ACCESSES_OF(bytes)                                                 \
  void read##bytes(const void* address) asm("__tsan_read" #bytes);                      \
  void read##bytes(const void* address) { touch(address, bytes, false, (bytes) <= 8); } \
  void write##bytes(const void* address) asm("__tsan_write" #bytes);                    \
  void write##bytes(const void* address) { touch(address, bytes, true); }
GPULAB_WATCH_ACCESSES_OF(1)
GPULAB_WATCH_ACCESSES_OF(2)
GPULAB_WATCH_ACCESSES_OF(4)
GPULAB_WATCH_ACCESSES_OF(8)
GPULAB_WATCH_ACCESSES_OF(16)

void readRange(const void* address, std::size_t bytes) asm("__tsan_read_range");
void readRange(const void* address, std::size_t bytes) { touch(address, bytes, false); }
void writeRange(const void* address, std::size_t bytes) asm("__tsan_write_range");
void writeRange(const void* address, std::size_t bytes) { touch(address, bytes, true); }

// The program's calls of the C library's functions are renamed to these.
void* gpulabMemmove(void* to, const void* from, std::size_t bytes) {
  touch(from, bytes, false);
  touch(to, bytes, true);
  return std::memmove(to, from, bytes);
}
void* gpulabMemcpy(void* to, const void* from, std::size_t bytes) {
  return gpulabMemmove(to, from, bytes);
}
void* gpulabMemset(void* to, int value, std::size_t bytes) {
  touch(to, bytes, true);
  return std::memset(to, value, bytes);
}
int gpulabMemcmp(const void* first, const void* second, std::size_t bytes) {
  touch(first, bytes, false);
  touch(second, bytes, false);
  return std::memcmp(first, second, bytes);
}

}  // extern "C"
}  // namespace gpulab::runtime
