// Adds findings to a ProgramLog as they happen, and passes them on to a listener.
#pragma once

#include <functional>
#include <set>

#include "gpu/programs/program_log.h"
#include "gpu/simulator/progress.h"

namespace gpulab::programs {

using FindingListener = std::function<void(const Finding&)>;
using LaunchListener = std::function<void(const QString& kernel, const sim::LaunchProgress&)>;

// Drops duplicates, so that a mistake in a loop is reported once.
class Reporter {
 public:
  Reporter(ProgramLog& log, FindingListener listener) : log_(log), listener_(std::move(listener)) {}

  ProgramLog& log() const { return log_; }

  void report(Finding finding) {
    if (finding.file().isEmpty())
      (finding.site ? finding.site->file : finding.hostFile) = log_.mainFile;
    const FindingKind kind = finding.kind();
    // After the simulator has skipped something unsupported, a later fault may be a result of that
    // and not of the program, so it is not reported.
    if (incomplete_ && kind != FindingKind::Unsupported && kind != FindingKind::ResourceLimit)
      return;
    incomplete_ |= kind == FindingKind::Unsupported;
    QList<Finding>& list = log_.listFor(finding);
    const QString what = finding.details.get(key::call) + finding.details.get(key::text) +
                         finding.details.get(key::old);
    if (list.size() == ProgramLog::mostFindings ||
        !seen_
             .emplace(finding.cause, finding.file(), finding.line(),
                      finding.other.value_or(Site{}).line, what)
             .second)
      return;
    list << finding;
    if (listener_) listener_(finding);
  }

 private:
  ProgramLog& log_;
  FindingListener listener_;
  std::set<std::tuple<Cause, QString, int, int, QString>> seen_;
  bool incomplete_ = false;
};

}  // namespace gpulab::programs
