// Turns what the simulator tells of a replay into the steps and variables of a Recording.
#pragma once

#include "gpu/debugger/array_recorder.h"
#include "gpu/simulator/interpreter/inspector.h"

namespace gpulab::debugger {

class Recorder final : public sim::Observer {
 public:
  // Thrown to end the replay once the recorded blocks have ended or the recording is full.
  class Finished : public std::exception {};

  // The caller must have set the recording's start, blocks and launch. `starting` is called just
  // before the first step that is kept.
  Recorder(Recording& recording, sim::LoadedKernel& kernel, AccessWidths widths,
           std::function<void()> starting);

  ArrayRecorder& arrays() { return arrays_; }

  void blockStarted(const sim::Moment& moment) override;
  void blockEnded(qint64 block) override;
  void lineStarted(const sim::Moment& moment, Mask lanes, const sim::Inspector& inspector) override;
  void lanesStopped(const sim::Moment& moment, Mask lanes, sim::StopReason why,
                    const sim::Inspector& inspector) override;
  void accessed(const sim::Moment& moment, const sim::Access& access) override;
  void barrierPassed(std::span<const sim::Waiter> waiters,
                     const std::optional<sim::ExitedThread>&) override;
  void warpsSynced(std::span<const sim::Moment> waited, std::span<const sim::Moment>) override;

 private:
  // A function and its call depth. Each such pair has separate variables.
  using Call = std::pair<const sim::Function*, int>;
  struct Cursor {
    Step latest{.location = -1};
    int kept = -1;                       // The index of `latest` in the recording, or -1.
    std::map<qsizetype, int> byDepth{};  // The latest location at each depth of calls.
    std::map<sim::LineId, int> byLine{};
    std::vector<int> waitingSteps{};
  };

  int warpAt(const sim::Moment& moment) const;
  int locationAt(const sim::Moment& moment, const sim::Inspector& inspector);
  void addVariable(const sim::SourceVariable& variable, const sim::Inspector& inspector,
                   Location& location);
  void startKeeping(const sim::Moment& moment, const sim::Inspector* inspector);
  bool isFull(std::size_t slack) const;
  void addStep(int warp, int location, Mask lanes);
  void closeStep(int warp, Mask lanes, const sim::Inspector& inspector);
  void readVariables(int warp, int location, Mask lanes, const sim::Inspector& inspector);
  void notePointer(int warp, int variable, const sim::Place& place);
  void release(const sim::Moment& moment);

  Recording& recording_;
  sim::LoadedKernel& kernel_;
  ArrayRecorder arrays_;
  std::function<void()> starting_;
  bool keeps_ = false;
  qint64 stepsSeen_ = 0;
  std::size_t valuesKept_ = 0;
  int blocksEnded_ = 0, latestWarp_ = -1;
  std::vector<Cursor> cursors_;
  std::map<std::pair<const sim::Instruction*, std::size_t>, int> locations_;
  std::vector<Call> calls_;  // Indexed like the recording's locations.
  std::map<std::pair<const sim::SourceVariable*, int>, std::vector<int>> variables_;
  // For each of the recording's variables, the source variable that it is part of, and the call
  // depth.
  std::vector<std::pair<const sim::SourceVariable*, int>> owners_;
};

}  // namespace gpulab::debugger
