#include "app/remote_machine.h"

#include "app/interrupt.h"
#include "app/terminal.h"
#include "gpu/clock.h"
#include "gpu/link/remotes.h"
#include "ui/text/remotes.h"

namespace gpulab {

RemoteMachine::RemoteMachine(const link::Remote& remote) {
  constexpr double patientSeconds = 3;
  const Interrupt interrupt;
  const std::shared_ptr<link::Link> link = remotes().connect(remote);
  const double start = steadySeconds();
  QString told;
  for (auto state = link->state(); state.waiting(); state = link->state()) {
    throwIfStopped(interrupt.stop());
    const QString news =
        text::waitingFor(remote.command) + "  " + state.recentOutput.section('\n', -1);
    if (steadySeconds() - start > patientSeconds && std::exchange(told, news) != news) say(news);
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  link->greeting({});
  devices_ = remotes().entryOf(remote.command).devices();
}

}  // namespace gpulab
