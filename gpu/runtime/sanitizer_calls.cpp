// The remaining hooks that -fsanitize=thread makes the compiler call; see host_accesses.h. The
// compiler leaves atomic operations to the sanitizer, so they are done here, all sequentially
// consistent.
#include <atomic>
#include <cstdint>

namespace gpulab::runtime {
extern "C" {

#define GPULAB_ATOMIC(bits, result, operation, parameters, body)                       \
  result atomic##bits##operation parameters asm("__tsan_atomic" #bits "_" #operation); \
  result atomic##bits##operation parameters { body; }

#define GPULAB_ATOMIC_UPDATE(bits, operation, builtin)                       \
  GPULAB_ATOMIC(bits, Cell##bits, operation, (void* cell, Cell##bits value), \
                return builtin(static_cast<Cell##bits*>(cell), value, __ATOMIC_SEQ_CST))

#define GPULAB_ATOMIC_SWAP(bits, operation)                                                   \
  GPULAB_ATOMIC(bits, bool, operation, (void* cell, void* expected, Cell##bits value),        \
                return __atomic_compare_exchange_n(static_cast<Cell##bits*>(cell),            \
                                                   static_cast<Cell##bits*>(expected), value, \
                                                   false, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST))

#define GPULAB_ATOMICS_OF(bits)                                                           \
  using Cell##bits = std::uint##bits##_t;                                                 \
  GPULAB_ATOMIC(bits, Cell##bits, load, (void* cell),                                     \
                return __atomic_load_n(static_cast<Cell##bits*>(cell), __ATOMIC_SEQ_CST)) \
  GPULAB_ATOMIC_UPDATE(bits, store, __atomic_exchange_n)                                  \
  GPULAB_ATOMIC_UPDATE(bits, exchange, __atomic_exchange_n)                               \
  GPULAB_ATOMIC_UPDATE(bits, fetch_add, __atomic_fetch_add)                               \
  GPULAB_ATOMIC_UPDATE(bits, fetch_sub, __atomic_fetch_sub)                               \
  GPULAB_ATOMIC_UPDATE(bits, fetch_and, __atomic_fetch_and)                               \
  GPULAB_ATOMIC_UPDATE(bits, fetch_or, __atomic_fetch_or)                                 \
  GPULAB_ATOMIC_UPDATE(bits, fetch_xor, __atomic_fetch_xor)                               \
  GPULAB_ATOMIC_UPDATE(bits, fetch_nand, __atomic_fetch_nand)                             \
  GPULAB_ATOMIC_SWAP(bits, compare_exchange_strong)                                       \
  GPULAB_ATOMIC_SWAP(bits, compare_exchange_weak)

GPULAB_ATOMICS_OF(8)
GPULAB_ATOMICS_OF(16)
GPULAB_ATOMICS_OF(32)
GPULAB_ATOMICS_OF(64)

void threadFence() asm("__tsan_atomic_thread_fence");
void threadFence() { std::atomic_thread_fence(std::memory_order_seq_cst); }
// Being a call is enough to keep the compiler from moving accesses past it.
void signalFence() asm("__tsan_atomic_signal_fence");
void signalFence() {}

// A real sanitizer would have work to do in these.
void startSanitizer() asm("__tsan_init");
void startSanitizer() {}
void changeVirtualTable() asm("__tsan_vptr_update");
void changeVirtualTable() {}
// Only from version 11 can GCC be told to leave these two out.
void enterFunction() asm("__tsan_func_entry");
void enterFunction() {}
void leaveFunction() asm("__tsan_func_exit");
void leaveFunction() {}

}  // extern "C"
}  // namespace gpulab::runtime
