#pragma once

#include <map>

#include "gpu/simulator/observer.h"
#include "gpu/simulator/trace.h"

namespace gpulab::sim {

// Writes the trace that the Threads page plays.
class Recorder final : public Observer {
 public:
  explicit Recorder(Trace& trace) : trace_(trace) {}

  // Shows an array whether or not it is touched, with what it holds now.
  int show(const Array& array);
  // An output may have been zeroed since it was shown.
  void noteStartingValues();
  // Gives every finding an event to jump to.
  void finish(const RunLog& log);

  void launchStarted(const Moment& moment) override { trace_.launches.push_back(*moment.launch); }
  void accessed(const Moment& moment, const Access& access) override;
  void branched(const Moment& moment, Mask lanes, Mask taken) override;
  void barrierPassed(std::span<const Waiter> waiters, const std::optional<Leaver>&) override;

 private:
  // Null once the trace is full.
  Trace::Event* add(Trace::Action action, const Moment& moment, Mask lanes);
  void addAccess(const Moment& moment, const Access& access, const Array& array, Mask lanes);

  Trace& trace_;
  std::map<const Array*, int> shown_;
};

}  // namespace gpulab::sim
