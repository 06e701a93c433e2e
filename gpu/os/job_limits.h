// The memory and cores that a container or a Slurm job may use, which can be far less than the
// machine has.
#pragma once

#include <QProcessEnvironment>
#include <optional>

namespace gpulab::os {

struct JobLimits {
  // Reads Slurm's variables and the cgroup files. `root` is prefixed to /proc and /sys, for tests.
  static JobLimits of(const QProcessEnvironment& environment, const QString& root = {});

  std::optional<qint64> bytes{};
  std::optional<int> cores{};
};

}  // namespace gpulab::os
