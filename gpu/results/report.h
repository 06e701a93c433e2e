// The results of running an experiment. Pages, the terminal, saved files, recordings and links all
// share this one Report.
#pragma once

#include <QDateTime>

#include "gpu/device/ceilings/ceilings.h"
#include "gpu/experiments/experiment.h"
#include "gpu/experiments/instance.h"
#include "gpu/results/timing.h"
#include "gpu/sensors/sensor.h"
#include "gpu/simulator/run_log.h"

namespace gpulab {

enum class Status { Ok, Wrong, Failed, Skipped, Cancelled };
enum class Source { Measured, Recorded, Simulated };

struct RoundTrip {
  Timing total;
  std::optional<Timing> copyIn, copyOut;

  bool operator==(const RoundTrip&) const = default;
};

// What one variant did on one device.
struct Result {
  QString variant;
  QString device;
  QString hardware{};        // The processor's name.
  QString machine{};         // The host name, if it was measured on another machine.
  bool kernelOnCpu = false;  // The kernel ran on an OpenCL CPU device.
  QDateTime date{};
  Source source = Source::Measured;
  Status status = Status::Ok;
  std::optional<Problem> reason{};  // Whenever the status is not Ok.

  QString answer{}, referenceAnswer{};
  std::optional<double> relativeError{};
  Execution execution{};
  std::optional<Tile> output{};
  QVariantMap statistics{};  // Statistics of the whole output, as its experiment defines them.

  // Only a verified result has times. On the CPU the kernel is the total, and there are no copies.
  std::optional<Timing> kernel{}, total{}, copyIn{}, copyOut{};
  // The round trip from pinned memory. The times above are from pageable memory.
  std::optional<RoundTrip> pinned{};
  std::optional<Timing> setUp{};  // Allocating, loading the kernel and its first launch.

  std::optional<RunLog> log{};  // A simulated result has this, and never a time.

  void takeCopies(const RoundTrip& trip) {
    total = trip.total;
    copyIn = trip.copyIn;
    copyOut = trip.copyOut;
  }
  bool sameProcessorAs(const Result& other) const {
    return hardware == other.hardware && machine == other.machine;
  }
  // Whether it is a CPU variant's result. A kernel on an OpenCL CPU device is `kernelOnCpu`.
  bool isHostCode() const { return device == "cpu"; }
  bool ran() const { return status == Status::Ok || status == Status::Wrong; }
  bool timed() const { return status == Status::Ok && kernel && total; }
  bool operator==(const Result&) const = default;
};

enum class HeatEnding { Completed, TooHot, SensorLost, DeviceFailed, Stopped, OutOfMemory };

struct HeatLog {
  QString hardware;
  QDateTime date;
  Timeline timeline{};
  HeatEnding ending = HeatEnding::Completed;

  bool operator==(const HeatLog&) const = default;
};

// One experiment at one set of parameters, with a result for each variant.
struct Report {
  QString experiment;
  Parameters parameters;
  QList<Tile> inputs{};
  QList<Result> results{};  // In the ladder's order.
  std::optional<HeatLog> heat{};
  std::optional<Ceilings> ceilings{};
  std::optional<Problem> whyNoCeilings{};

  const Result* find(const QString& variant) const;
  // Adds the result, in place of any other of its variant.
  void put(const Result& result);
  // A copy for display, in which pinned-memory times replace the pageable ones where they exist.
  Report withPinnedCopies() const;
  bool operator==(const Report&) const = default;
};

// The variants for which the simulator checked only a sample of the blocks.
inline QStringList sampledVariants(const Report& report) {
  QStringList variants;
  for (const Result& result : report.results) {
    if (result.log && result.log->coverage.isSampled()) variants << result.variant;
  }
  return variants;
}

}  // namespace gpulab
