#pragma once

#include <sys/socket.h>

#include <thread>

#include "gpu/os/descriptor.h"
#include "gpu/programs/server/server.h"
#include "gpu/runtime/socket.h"
#include "ui/text/findings.h"

namespace gpulab::test {

// Plays a program that sends these bytes to the simulator, whatever it is answered.
inline void readAsMessages(const QByteArray& bytes) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) throw std::runtime_error("no socket");
  const os::Descriptor ours(ends[0]);
  const os::Descriptor theirs(ends[1]);
  const std::jthread speaker([&] {
    runtime::sendAll(theirs.get(), bytes.constData(), bytes.size());
    shutdown(theirs.get(), SHUT_WR);
  });
  const std::jthread listener([&] {
    for (std::array<char, 1 << 16> answers{};
         recv(theirs.get(), answers.data(), answers.size(), 0) > 0;) {
    }
  });
  const auto hangUp = qScopeGuard([&] { shutdown(theirs.get(), SHUT_RDWR); });

  programs::ProgramLog log{"main.cu"};
  programs::Reporter reporter(log, [](const Finding& finding) { text::explain(finding); });
  constexpr int noProcess = -1;
  programs::serve(ours.get(), noProcess,
                  {.files = {"/", {}, {}}, .endlessLoopSteps = 20'000, .deviceBytes = 16 << 20},
                  reporter);
}

}  // namespace gpulab::test
