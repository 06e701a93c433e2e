// The command that starts `gpulab serve` on another machine.
#pragma once

#include <QStringList>

namespace gpulab::link {

struct Remote {
  QString command;  // Such as "ssh gpu1".
  QString program = "gpulab";

  // The whole command line, ending in "serve". `command` is split at spaces outside quotes, and no
  // local shell sees it. Throws Error if it is empty or a quote is left open.
  QStringList commandLine() const;
  bool operator==(const Remote&) const = default;
};

}  // namespace gpulab::link
