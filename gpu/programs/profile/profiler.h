// Times one run of a program on a real GPU, by preloading a probe library that uses CUPTI.
#pragma once

#include <QProcessEnvironment>

#include "gpu/programs/build/build_directory.h"
#include "gpu/programs/reporter.h"
#include "gpu/programs/user_files.h"

namespace gpulab::programs {

class Profiler {
 public:
  // Builds the probe. If that cannot be done, it leaves a note, and the program runs untimed.
  Profiler(const BuildDirectory& buildDirectory, const UserFiles& files, Reporter& reporter);

  // Adds the probe to the program's environment. Call it just before the program starts.
  void attach(QProcessEnvironment& environment);
  // Call it often while the program runs. `read` may be empty.
  void poll(const std::function<Reading()>& read);
  // Reads the probe's records into the log. Call it after the program has ended, even by a crash.
  void collect(const QString& hardware);

 private:
  struct Frame {
    QString function;
    SourceLine where;
  };

  QMap<quint64, QList<Frame>> framesAt(const QSet<quint64>& addresses) const;
  void placeCalls(ProgramLog& log, const QList<QList<quint64>>& backtraces) const;

  const BuildDirectory& buildDirectory_;
  const UserFiles& files_;
  Reporter& reporter_;
  std::optional<Toolchain::Cupti> cupti_;
  double startedAt_ = 0;
  QList<Reading> readings_;
};

}  // namespace gpulab::programs
