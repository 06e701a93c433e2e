// What a container or a Slurm job may use, which can be far less than its machine has.
#pragma once

#include <QProcessEnvironment>
#include <optional>

namespace gpulab::os {

struct JobLimits {
  // From Slurm's variables, and from the control groups that the files below `root` describe.
  static JobLimits of(const QProcessEnvironment& environment, const QString& root = {});

  std::optional<qint64> bytes{};
  std::optional<int> cores{};
};

}  // namespace gpulab::os
