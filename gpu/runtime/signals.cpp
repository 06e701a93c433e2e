#include "gpu/runtime/signals.h"

#include <atomic>
#include <csetjmp>
#include <csignal>
#include <cstdio>

#include "gpu/runtime/link.h"

namespace gpulab::runtime {
namespace {

thread_local constinit sigjmp_buf* probing = nullptr;
// A handler needs a stack of its own when the program's has overflowed.
constinit std::array<char, 1 << 18> handlerStack{};

void onSignal(int signal, siginfo_t* info, void* /*context*/) {
  if (probing && (signal == SIGSEGV || signal == SIGBUS)) siglongjmp(*probing, 1);
  if (!isInServerCall())
    callServer("@signal", {static_cast<Word>(signal), addressOf(info->si_addr)});
  // What the program printed before it crashed shows how far it came.
  if (ftrylockfile(stdout) == 0) std::fflush(stdout);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

void catchSignals() {
  const stack_t stack{handlerStack.data(), 0, handlerStack.size()};
  sigaltstack(&stack, nullptr);
  struct sigaction action{};
  action.sa_sigaction = onSignal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGXCPU})
    sigaction(signal, &action, nullptr);
}

bool canAccess(const Range& range, bool writing) {
  constexpr Word page = 4096;
  if (range.bytes != 0 && (range.start < page || range.end() < range.start)) return false;
  sigjmp_buf escape;
  if (sigsetjmp(escape, 0) != 0) {
    probing = nullptr;
    return false;
  }
  probing = &escape;
  std::atomic_signal_fence(std::memory_order_seq_cst);
  for (Word at = range.start; at < range.end(); at = (at / page + 1) * page) {
    auto* byte = static_cast<volatile char*>(pointerTo(at));
    const char value = *byte;
    if (writing) *byte = value;
  }
  std::atomic_signal_fence(std::memory_order_seq_cst);
  probing = nullptr;
  return true;
}

}  // namespace gpulab::runtime
