// The record of a whole program's build and run: its output, findings, CUDA calls and GPU work.
#pragma once

#include <QDateTime>

#include "gpu/device/kernel.h"
#include "gpu/sensors/sensor.h"
#include "gpu/simulator/run_log.h"
#include "gpu/simulator/thread_state.h"

namespace gpulab::sim {
class Observer;
}

namespace gpulab::debugger {
class Archive;
}

namespace gpulab::programs {

// In microseconds since the program started.
struct Interval {
  double from = 0, to = 0;

  double length() const { return to - from; }
};

struct CallRecord {
  QString name;
  SourceLine where;
  std::optional<Interval> time{};  // Times are measured only on a real GPU.
  bool startsCuda = false;         // This call loaded the driver or created the context.
};

struct LaunchRecord {
  QString kernel;
  SourceLine where;
  Launch launch;
  std::optional<Counters> counters{};    // Absent if the kernel did not finish.
  std::optional<Sample> sample{};        // Set if only a sample of the blocks was checked.
  std::optional<Resources> resources{};  // On a real GPU.
};

// What a call gave the GPU to do.
struct WorkRecord {
  enum class Kind { Kernel, CopyToGpu, CopyToHost, Copy, Memset, Other };

  Kind kind = Kind::Other;
  QString name{};
  int stream = 0;  // 0 is the default stream. The others are numbered from 1.
  qint64 bytes = 0;
  int call = -1, launch = -1;  // Indices into ProgramLog::calls and launches, or -1.
  std::optional<Interval> time{};
  bool isPageable = false;  // The host side of a copy is not pinned. Known only on a real GPU.

  bool crossesBus() const { return kind == Kind::CopyToGpu || kind == Kind::CopyToHost; }
};

// Where and for how long a run was timed.
struct Profile {
  static constexpr int mostCalls = 10'000;

  QString hardware{}, machine{};  // `machine` is empty for a local run.
  QDateTime date{};
  double microseconds = 0;
  QList<Reading> readings{};  // Their seconds count from the program's start too.
};

struct ProgramLog {
  static constexpr int mostRecords = 1'000'000, mostFindings = 100, mostWatches = 10'000;

  QString mainFile{};  // The first source, as findings name it.
  QString device = "sim";
  // The exit status as a shell gives it: 128 plus the signal's number for a program that was
  // killed. Absent if the program could not be built.
  std::optional<int> exit{};
  QByteArray output{}, errorOutput{};  // If they were captured.
  QList<Finding> findings{};           // In the order in which they happened.
  QList<Finding> warnings{}, notes{};
  QList<CallRecord> calls{};
  QList<LaunchRecord> launches{};
  QList<WorkRecord> work{};
  qint64 serialBytes = 0;  // Bytes in the longest chain of host-device copies that cannot overlap.
  std::optional<Profile> profile{};
  // These three are filled in only if the ProgramRequest asks for them.
  QMap<QString, QString> sources{};  // By the names that findings have for them.
  std::shared_ptr<debugger::Archive> archive{};
  QList<ThreadState> watches{};
  bool recordsLeftOut = false, watchesLeftOut = false;
  bool stopped = false;  // By the user.

  bool isSimulated() const { return device == "sim"; }
  SourceLine whereOf(const WorkRecord& record) const {
    return record.call >= 0 ? calls[record.call].where : SourceLine{};
  }
  bool clean() const { return findings.isEmpty() && exit == 0; }
  // In the order for reading. A size in elements is only a warning, but it comes first because it
  // causes the faults that follow it.
  QList<Finding> everything() const {
    QList<Finding> causes, others;
    for (const Finding& finding : findings + warnings + notes)
      (finding.cause == Cause::SizeInElements ? causes : others) << finding;
    return causes + others;
  }
  QList<Finding>& listFor(const Finding& finding) {
    return finding.kind() == FindingKind::Note      ? notes
           : finding.kind() == FindingKind::Warning ? warnings
                                                    : findings;
  }
};

}  // namespace gpulab::programs
