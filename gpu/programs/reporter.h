#pragma once

#include <functional>
#include <set>

#include "gpu/programs/program_log.h"

namespace gpulab::programs {

using FindingListener = std::function<void(const Finding&)>;

// Adds findings to a log as they happen. A mistake in a loop is told once.
class Reporter {
 public:
  // A finding that has no line of its own is put in `mainFile`.
  Reporter(ProgramLog& log, FindingListener listener, QString mainFile)
      : log_(log), listener_(std::move(listener)), mainFile_(std::move(mainFile)) {}

  ProgramLog& log() const { return log_; }

  void report(Finding finding) {
    if (finding.file().isEmpty())
      (finding.site ? finding.site->file : finding.hostFile) = mainFile_;
    const FindingKind kind = finding.kind();
    // Once work has been left undone, a later fault may be the simulator's doing.
    if (incomplete_ && kind != FindingKind::Unsupported && kind != FindingKind::ResourceLimit)
      return;
    incomplete_ |= kind == FindingKind::Unsupported;
    QList<Finding>& list = log_.listFor(finding);
    const QString what = finding.details["call"].toString() + finding.details["text"].toString() +
                         finding.details["old"].toString();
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
  QString mainFile_;
  std::set<std::tuple<Cause, QString, int, int, QString>> seen_;
  bool incomplete_ = false;
};

}  // namespace gpulab::programs
