#include "app/interrupt.h"

#include <atomic>
#include <csignal>

namespace gpulab {
namespace {

// A signal handler may safely do little more than set a global flag, so a thread polls this one.
std::atomic<bool> signalled = false;

void onSignal(int number) {
  signalled = true;
  std::signal(number, SIG_DFL);
}

}  // namespace

Interrupt::Interrupt()
    : watcher_([this](const Stop& done) {
        while (!done.stop_requested() && !signalled)
          std::this_thread::sleep_for(std::chrono::milliseconds(20));
        if (signalled) source_.request_stop();
      }) {
  std::signal(SIGINT, onSignal);
}

Interrupt::~Interrupt() { std::signal(SIGINT, SIG_DFL); }

}  // namespace gpulab
