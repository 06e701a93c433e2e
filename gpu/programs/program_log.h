#pragma once

#include "gpu/simulator/run_log.h"
#include "gpu/simulator/thread_state.h"

namespace gpulab::programs {

struct CallRecord {
  QString name;
  SourceLine where;
};

struct LaunchRecord {
  QString kernel;
  SourceLine where;
  Launch launch;
  std::optional<Counters> counters;  // Unless the kernel did not run to its end.
  std::optional<Sample> sample{};    // If only these blocks were checked and counted.
};

// What happened when a whole program was built and run.
struct ProgramLog {
  static constexpr int mostRecords = 1'000'000, mostFindings = 100, mostWatches = 10'000;

  QString mainFile{};  // The first source, as findings name it.
  QString device = "sim";
  // As a shell gives it: 128 and the signal's number for a program that was killed. None if the
  // program could not be built.
  std::optional<int> exit{};
  QByteArray output{}, errorOutput{};  // If they were captured.
  QList<Finding> findings{};           // In the order in which they happened.
  QList<Finding> warnings{}, notes{};
  QList<CallRecord> calls{};
  QList<LaunchRecord> launches{};
  QList<ThreadState> watches{};
  bool recordsLeftOut = false, watchesLeftOut = false;
  bool stopped = false;  // By the user.

  bool clean() const { return findings.isEmpty() && exit == 0; }
  QList<Finding> everything() const { return findings + warnings + notes; }
  QList<Finding>& listFor(const Finding& finding) {
    return finding.kind() == FindingKind::Note      ? notes
           : finding.kind() == FindingKind::Warning ? warnings
                                                    : findings;
  }
};

}  // namespace gpulab::programs
