// Collects and sorts the analyses' findings. One mistake shows in thousands of threads, so only the
// first of each cause and line is kept.
#pragma once

#include <QList>
#include <set>

#include "gpu/simulator/limits.h"
#include "gpu/simulator/loaded_kernel.h"

namespace gpulab::sim {

class Findings {
 public:
  // Returns true only the first time for a cause and lines. Call it before building a finding in a
  // hot path.
  bool isNew(Cause cause, int line, int otherLine = 0) {
    return seen_.insert({cause, std::minmax(line, otherLine)}).second;
  }

  // Replaces a finding when a later occurrence of the same mistake says more about it.
  void replace(const Finding& old, const Finding& better) {
    if (const qsizetype at = all_.indexOf(old); at >= 0) all_[at] = better;
  }

  void add(const Finding& finding) {
    all_.insert(std::ranges::upper_bound(std::as_const(all_), finding.kind(), {}, &Finding::kind),
                finding);
    if (all_.size() > qsizetype{2} * limits::findings) all_.removeLast();
  }

  QList<Finding> causesFirst() const {
    QList<Finding> sorted = all_;
    // Today's GPUs tolerate a return before a barrier, so it is reported only if a later kind of
    // finding may follow from it. If the next finding is a race, the race is the better
    // explanation.
    const auto next =
        std::ranges::upper_bound(all_, FindingKind::BarrierDivergence, {}, &Finding::kind);
    if (next == all_.end() || next->kind() == FindingKind::Race)
      sorted.removeIf([](const Finding& each) { return each.cause == Cause::EarlyExit; });
    return sorted.mid(0, limits::findings);
  }

  // Like causesFirst(), but also clears the list, so that the next call returns only new findings.
  QList<Finding> take() {
    const QList<Finding> taken = causesFirst();
    all_.clear();
    seen_.erase({Cause::EarlyExit, {0, 0}});
    return taken;
  }

 private:
  std::set<std::pair<Cause, std::pair<int, int>>> seen_;
  QList<Finding> all_;
};

inline QString cellAt(const Array& array, std::int64_t offset) {
  return QString::fromStdString(array.shape.cellAt(offset));
}

}  // namespace gpulab::sim
