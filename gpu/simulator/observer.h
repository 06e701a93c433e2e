// The Observer interface, through which analyses and the debugger follow the interpreter, and the
// data of its events.
#pragma once

#include <span>

#include "gpu/simulator/limits.h"
#include "gpu/simulator/loaded_kernel.h"

namespace gpulab::sim {

// A launch as the simulator is given it.
struct ActiveLaunch : Launch {
  std::vector<QByteArray> arguments{};
  int mostSharedBytes = limits::sharedBytes;  // A program can ask for more.
  bool isLibraryKernel =
      false;             // The kernel is Thrust's or CUB's, though it may call the user's code.
  Word gridBarrier = 0;  // Only a cooperative launch has one.
  int index = 0;         // The launch's index in the run.
  const SourceFiles* files = nullptr;
};

// One warp at one instruction.
struct Moment {
  const ActiveLaunch* launch = nullptr;
  qint64 block = 0;
  int warp = 0;
  LineId line = 0;
  qint64 step = 0;

  int threadOf(int lane) const { return warp * warpSize + lane; }
  Site siteOf(int lane) const {
    const SourceLine where = launch->files->at(line);
    return {where.line,
            coordinatesOf(block, launch->grid),
            coordinatesOf(threadOf(lane), launch->block),
            step,
            where.file,
            launch->index};
  }
};

// One memory instruction of one warp, after it has run.
struct Access {
  enum class Kind { Load, Store, Atomic };

  Kind kind;
  Ordering ordering;
  int bytes;           // The size of each lane's access.
  bool swaps = false;  // An atomicCAS.
  // False if it is not counted as traffic, as for a texture fetch or a bulk copy.
  bool isRequest = true;
  Mask lanes = 0;  // The lanes whose address was in bounds.
  Mask global = 0, shared = 0;
  Mask changed = 0;
  Mask refused = 0, misaligned = 0;
  Lanes addresses{};
  std::array<Place, warpSize> places{};
};

// Where an undefined value came from.
struct Origin {
  Cause cause;
  Site site;
  const Array* array = nullptr;
  std::int64_t offset = 0;
};

enum class Use { Output, Address, Branch };

// Lanes at a barrier. Two wait at the same one if they got there through the same calls.
struct Waiter {
  Moment moment;
  Mask lanes;
  std::size_t barrier;
};

// A thread that had ended when the rest of its block came to a barrier.
struct ExitedThread {
  Site site;
  // True if it left by a `return` statement before the barrier, and false if it bypassed the
  // barrier.
  bool returned;
};

enum class StopReason { Barrier, End };

class Inspector;

// An analysis. It is told what the interpreter does, and cannot change it.
class Observer {
 public:
  virtual ~Observer() = default;

  virtual void launchStarted(const Moment&) {}
  virtual void launchEnded() {}
  virtual void blockStarted(const Moment&) {}
  // A block that waits for another is paused. Events belong to the one last started or resumed.
  virtual void blockResumed(qint64 /*block*/) {}
  virtual void blockEnded(qint64 /*block*/) {}
  virtual void accessed(const Moment&, const Access&) {}
  virtual void branched(const Moment&, Mask /*lanes*/, Mask /*taken*/) {}
  // Sent only for code that was parsed with PtxUnit::withVariables.
  virtual void lineStarted(const Moment&, Mask /*lanes*/, const Inspector&) {}
  // Only in a replay: lanes have come to a barrier, or to the end of their threads.
  virtual void lanesStopped(const Moment&, Mask /*lanes*/, StopReason, const Inspector&) {}
  virtual void fenced(const Moment&, Mask /*lanes*/) {}
  virtual void warpSynced(const Moment&, Mask /*lanes*/) {}
  virtual void barrierPassed(std::span<const Waiter>, const std::optional<ExitedThread>&) {}
  // A named barrier was released. The warps in `arrived` used bar.arrive, and did not wait.
  virtual void warpsSynced(std::span<const Moment> /*waited*/,
                           std::span<const Moment> /*arrived*/) {}
  virtual void maskOmitted(const Moment&, int /*lane*/, Mask /*mask*/) {}
  virtual void lanesMissed(const Moment&, Mask /*waiting*/, Mask /*missing*/) {}
  virtual void printfLackedArgument(const Moment&, int /*lane*/) {}
  // Summarises an unobserved pass, whose valid accesses are not reported one by one. The range is
  // empty for an array that was only read.
  virtual void arrayUsed(Array&, std::int64_t /*writtenFrom*/, std::int64_t /*writtenTo*/) {}
  virtual void undefinedUsed(const Site&, const Origin&, Use) {}
};

}  // namespace gpulab::sim
