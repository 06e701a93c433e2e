#pragma once

#include <linux/filter.h>

#include <QStringList>
#include <functional>

#include "gpu/os/descriptor.h"

namespace gpulab::os {

// Confines other people's code with the kernel's own means: Landlock for files, and a list of
// allowed system calls, which has none for the network or for other processes.
class Sandbox {
 public:
  enum class Children { Refused, Allowed };

  static bool isAvailable();

  // The system's own programs and libraries are readable too. Throws Error if it is not available.
  Sandbox(const QStringList& readable, const QString& scratch, Children children);

  // For one child to call between fork and exec. If it returns false, the child must not go on. Qt
  // runs it on a stack of a few kilobytes, in the parent's memory, so it makes only system calls.
  std::function<bool()> entrance() const;

 private:
  Descriptor rules_;
  std::vector<sock_filter> filter_;
};

}  // namespace gpulab::os
