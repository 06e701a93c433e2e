// Wraps the C library's allocator, which `new` uses too, to learn the size of each host array.
#include "gpu/runtime/heap.h"

#include <cstdlib>
#include <map>
#include <mutex>

#include "gpu/runtime/host_accesses.h"
#include "gpu/runtime/link.h"

extern "C" {
void* realMalloc(std::size_t bytes) asm("__libc_malloc");
void* realCalloc(std::size_t count, std::size_t bytes) asm("__libc_calloc");
void* realRealloc(void* block, std::size_t bytes) asm("__libc_realloc");
void realFree(void* block) asm("__libc_free");
}

namespace gpulab::runtime {
namespace {

template <typename Value>
struct UntrackedAllocator {
  using value_type = Value;

  UntrackedAllocator() = default;
  template <typename Other>
  explicit UntrackedAllocator(const UntrackedAllocator<Other>& /*other*/) {}
  Value* allocate(std::size_t count) {
    void* memory = realMalloc(count * sizeof(Value));
    if (!memory) std::abort();
    return static_cast<Value*>(memory);
  }
  void deallocate(Value* values, std::size_t /*count*/) { realFree(values); }
  bool operator==(const UntrackedAllocator&) const = default;
};

struct Blocks {
  std::mutex mutex;
  std::map<Word, Word, std::greater<>, UntrackedAllocator<std::pair<const Word, Word>>> sizes;
};

// It is never destroyed, since memory is freed until the process's very end.
Blocks& blocks() {
  static Blocks& all = *new (realMalloc(sizeof(Blocks))) Blocks;
  return all;
}

void* remember(void* block, Word bytes) {
  const std::scoped_lock lock(blocks().mutex);
  if (block) blocks().sizes[addressOf(block)] = bytes;
  return block;
}

// Returns the size that the block had, or 0 if it was not known.
Word forget(void* block) {
  const Word address = addressOf(block);
  if (address >= deviceStart && address < deviceEnd) {
    callServer("@free", {address});
    std::abort();
  }
  std::unique_lock lock(blocks().mutex);
  const auto known = blocks().sizes.extract(address);
  lock.unlock();
  if (!known) return 0;
  forgetUnset({address, known.mapped()});
  return known.mapped();
}

}  // namespace

Word heapRoomAt(Word address) {
  const std::scoped_lock lock(blocks().mutex);
  const auto block = blocks().sizes.lower_bound(address);
  if (block == blocks().sizes.end() || address >= block->first + block->second) return 0;
  return block->first + block->second - address;
}

extern "C" {

void* trackedMalloc(std::size_t bytes) asm("malloc");
void* trackedMalloc(std::size_t bytes) { return remember(realMalloc(bytes), bytes); }

void* trackedCalloc(std::size_t count, std::size_t bytes) asm("calloc");
void* trackedCalloc(std::size_t count, std::size_t bytes) {
  return remember(realCalloc(count, bytes), count * bytes);
}

void* trackedRealloc(void* block, std::size_t bytes) asm("realloc");
void* trackedRealloc(void* block, std::size_t bytes) {
  // It is forgotten first, since another thread may be given its address as soon as it has moved.
  const Word oldBytes = forget(block);
  void* resized = realRealloc(block, bytes);
  // A failure leaves the block alive, whereas a size of zero frees it.
  if (!resized && bytes > 0) remember(block, oldBytes);
  return remember(resized, bytes);
}

void trackedFree(void* block) asm("free");
void trackedFree(void* block) {
  if (!block) return;
  forget(block);
  realFree(block);
}

}  // extern "C"
}  // namespace gpulab::runtime
