#pragma once

#include <QStringList>

namespace gpulab::link {

// How to start `gpulab serve` on another machine.
struct Remote {
  QString command;  // Such as "ssh gpu1".
  QString program = "gpulab";

  // Split at spaces outside quotes. No shell sees it. Throws Error if there is no command.
  QStringList words() const;
  bool operator==(const Remote&) const = default;
};

}  // namespace gpulab::link
