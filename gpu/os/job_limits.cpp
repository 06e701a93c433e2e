#include "gpu/os/job_limits.h"

#include "gpu/os/machine.h"

namespace gpulab::os {

JobLimits JobLimits::of(const QProcessEnvironment& environment, const QString& root) {
  JobLimits limits;
  const auto limitBytes = [&](qint64 bytes) {
    if (bytes > 0) limits.bytes = std::min(bytes, limits.bytes.value_or(bytes));
  };
  const int cores =
      environment.value("SLURM_CPUS_PER_TASK", environment.value("SLURM_CPUS_ON_NODE")).toInt();
  if (cores > 0) limits.cores = cores;
  limitBytes(environment.value("SLURM_MEM_PER_NODE").toLongLong() << 20);
  limitBytes(environment.value("SLURM_MEM_PER_CPU").toLongLong() * cores << 20);

  // A line is "number:controllers:group", with no controllers in version 2. The limit may be set on
  // any group above ours: Slurm sets it on the job, and runs us in a task of a step.
  for (const QString& line :
       systemFile(root + "/proc/self/cgroup").split('\n', Qt::SkipEmptyParts)) {
    const QString controllers = line.section(':', 1, 1);
    if (!controllers.isEmpty() && !controllers.split(',').contains("memory")) continue;
    QString folder = root + "/sys/fs/cgroup/" + controllers;
    for (const QString& group : line.section(':', 2).split('/')) {
      folder += group + '/';
      limitBytes(
          systemFile(folder + (controllers.isEmpty() ? "memory.max" : "memory.limit_in_bytes"))
              .toLongLong());
    }
  }
  return limits;
}

}  // namespace gpulab::os
