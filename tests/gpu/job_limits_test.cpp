#include "gpu/os/job_limits.h"

#include <gtest/gtest.h>

#include <QDir>
#include <QTemporaryDir>

#include "gpu/results/report_file.h"

namespace gpulab::test {
namespace {

os::JobLimits limitsWith(const QMap<QString, QByteArray>& files,
                         const QMap<QString, QString>& variables = {}) {
  const QTemporaryDir root;
  for (const auto& [path, bytes] : files.asKeyValueRange()) {
    QDir(root.path()).mkpath(QFileInfo(path).path());
    saveFile(bytes, root.filePath(path));
  }
  QProcessEnvironment environment;
  for (const auto& [name, value] : variables.asKeyValueRange()) environment.insert(name, value);
  return os::JobLimits::of(environment, root.path());
}

TEST(JobLimits, AreTheLowestOfTheGroupsAboveTheProcess) {
  EXPECT_EQ(limitsWith({{"proc/self/cgroup", "0::/slurm/job_7/step_0\n"},
                        {"sys/fs/cgroup/slurm/memory.max", "9000\n"},
                        {"sys/fs/cgroup/slurm/job_7/memory.max", "4000\n"},
                        {"sys/fs/cgroup/slurm/job_7/step_0/memory.max", "max\n"}})
                .bytes,
            4000);
  EXPECT_EQ(limitsWith({{"proc/self/cgroup", "3:cpuset:/a\n2:memory:/slurm/job_7\n"},
                        {"sys/fs/cgroup/memory/slurm/job_7/memory.limit_in_bytes", "5000\n"}})
                .bytes,
            5000);
  EXPECT_EQ(
      limitsWith({{"proc/self/cgroup", "0::/\n"}, {"sys/fs/cgroup/memory.max", "6000\n"}}).bytes,
      6000);
  EXPECT_FALSE(limitsWith({}).bytes || limitsWith({}).cores);
}

TEST(JobLimits, FollowSlurmsVariables) {
  const os::JobLimits limits = limitsWith(
      {},
      {{"SLURM_CPUS_ON_NODE", "16"}, {"SLURM_CPUS_PER_TASK", "4"}, {"SLURM_MEM_PER_CPU", "1024"}});
  EXPECT_EQ(limits.cores, 4);
  EXPECT_EQ(limits.bytes, qint64{4} << 30);
}

}  // namespace
}  // namespace gpulab::test
