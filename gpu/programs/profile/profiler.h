#pragma once

// Times one run of a program on a real GPU, through CUPTI.

#include <QProcessEnvironment>

#include "gpu/programs/build/workshop.h"
#include "gpu/programs/reporter.h"
#include "gpu/programs/user_files.h"

namespace gpulab::programs {

class Profiler {
 public:
  // Builds the probe. If that cannot be done, it leaves a note, and the program runs untimed.
  Profiler(const Workshop& workshop, const UserFiles& files, Reporter& reporter);

  // Just before the program starts.
  void attach(QProcessEnvironment& environment);
  // Call it often while the program runs. `read` may be empty.
  void poll(const std::function<Reading()>& read);
  // Once it has ended, however that was. Fills in the log.
  void collect(const QString& hardware);

 private:
  struct Frame {
    QString function;
    SourceLine where;
  };

  QMap<quint64, QList<Frame>> framesAt(const QSet<quint64>& addresses) const;
  void placeCalls(ProgramLog& log, const QList<QList<quint64>>& backtraces) const;

  const Workshop& workshop_;
  const UserFiles& files_;
  Reporter& reporter_;
  std::optional<Toolchain::Cupti> cupti_;
  double startedAt_ = 0;
  QList<Reading> readings_;
};

}  // namespace gpulab::programs
