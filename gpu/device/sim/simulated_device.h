// The simulator behind the Device interface, so that experiments and users' kernels run without a
// GPU.
#pragma once

#include <QThread>

#include "gpu/device/device.h"
#include "gpu/simulator/image.h"
#include "gpu/simulator/progress.h"
#include "gpu/simulator/run_log.h"
#include "gpu/stop.h"

namespace gpulab::debugger {
class Archive;
}

namespace gpulab::sim {

class Observer;

DeviceInfo describe();

struct Options {
  Build build = Build::Optimised;
  std::optional<qint64> stepLimit{};  // For all launches together.
  Stop stop{};
  bool keepsLaunches = false;
  CheckLevel check = CheckLevel::All;
  ProgressListener progressed{};
  Observer* counter = nullptr;
  // `cores` and `vectors` affect only the simulator's speed, never its results.
  int cores = QThread::idealThreadCount();
  VectorSet vectors = bestVectorSet();
};

// A device that interprets PTX, for one job. A faulty kernel throws nothing: it leaves findings,
// and after one that it cannot survive, later launches do nothing.
class Simulator : public Device {
 public:
  static std::unique_ptr<Simulator> open(const Options& options);

  // Gives a buffer the name and shape that findings and the debugger show. Call it after filling
  // the buffer and before the launch.
  virtual void name(Buffer& buffer, const Shape& shape) = 0;
  // Looks for cells that nobody wrote, or that hold an undefined value.
  virtual void inspectOutput(Buffer& buffer) = 0;
  // Adds a finding that names the thread which wrote a wrong cell. Returns false and adds none if
  // the cell is unwritten or undefined, which inspectOutput reports.
  virtual bool blameWrongCell(Buffer& buffer, qint64 cell, const Details& details) = 0;

  virtual bool halted() const = 0;
  virtual RunLog log() = 0;
  // Returns null unless Options::keepsLaunches is set. Launch nothing after this.
  virtual std::shared_ptr<debugger::Archive> takeArchive() = 0;
};

}  // namespace gpulab::sim
