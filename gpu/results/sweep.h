// Sweeps: running an experiment over a range of one parameter, and finding where the GPU overtakes
// the CPU.
#pragma once

#include "gpu/results/report.h"
#include "gpu/results/request.h"

namespace gpulab {

constexpr int mostSweepPoints = 64;

// Reports that differ in one parameter. They keep no previews of their data.
struct Sweep {
  QString experiment;
  QString key;
  QList<Report> points{};  // By rising value.

  qint64 valueAt(const Report& point) const;
  QList<Result> results() const;
  bool operator==(const Sweep&) const = default;
};

// The parameters that can be swept (the numeric ones), with the overall size first.
std::vector<const Parameter*> sweepable(const Experiment& experiment);
// Parameter::sweepAt, or else powers of two. Leaves out values that the experiment refuses, and
// those with more work than both `base` and its first benchmark.
QList<qint64> defaultSweepValues(const Experiment& experiment, const Parameters& base,
                                 const QString& key);
// Reads "16,32,64", in any order. Throws an Error that names the parameter and its limits.
QList<qint64> parseSweepValues(const Experiment& experiment, const QString& key,
                               const QString& typed);

// Turns a sweep into one request after another.
class Sweeper {
 public:
  // Throws Error if the experiment refuses any of the values.
  Sweeper(const Request& base, const QString& key, const QList<qint64>& values);

  // Empty at the end, and after a stop. A variant that would take seconds is left out.
  std::optional<Request> next() const;
  void absorb(Report report);
  // Skips the variants for which a point is too large, and ends the sweep if its link is lost.
  // Returns false for any other problem.
  bool skip(const Problem& problem);

  const Sweep& sweep() const { return sweep_; }
  // The progress of the whole sweep, given the fraction of the current point that is done.
  double progress(double fraction) const {
    return (sweep_.points.size() + fraction) / points_.size();
  }

 private:
  bool isSlow(const QString& variant) const;
  Result skipped(const QString& variant, const Problem& reason) const;

  Request base_;
  QList<Parameters> points_;
  Sweep sweep_;
  // Why the device refused the current point, which is then run again with only the CPU variants.
  std::optional<Problem> deviceRefusal_;
  bool stopped_ = false;
};

// The least value from which the best GPU variant beats the best CPU variant at every point that
// has both. Failing that, the start of its longest lead over several points, which `cpuAgain` ends.
struct Overtaking {
  bool compared = false;
  std::optional<qint64> withCopies{}, alone{}, cpuAgain{};
};
Overtaking overtaking(const Sweep& sweep);

}  // namespace gpulab
