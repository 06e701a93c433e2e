// Confines untrusted programs with Landlock for files, and with a seccomp allowlist that has no
// system calls for opening sockets or reaching other processes.
#pragma once

#include <linux/filter.h>

#include <QStringList>
#include <functional>

#include "gpu/os/descriptor.h"

namespace gpulab::os {

class Sandbox {
 public:
  enum class Children { Refused, Allowed };

  static bool isAvailable();

  // The system's own programs and libraries are readable too. Throws Error if it is not available.
  Sandbox(const QStringList& readable, const QString& scratch, Children children);

  // Returns the function that a child calls between fork and exec to enter the sandbox. If that
  // returns false, the child must exit. Qt runs it on a stack of a few kilobytes, in the parent's
  // memory, so it makes only system calls.
  std::function<bool()> childSetup() const;

 private:
  Descriptor rules_;
  std::vector<sock_filter> filter_;
};

}  // namespace gpulab::os
