// Finds out-of-bounds, misaligned and use-after-free accesses, and printf calls that lack
// arguments.
#pragma once

#include "gpu/simulator/analyses/findings.h"
#include "gpu/simulator/observer.h"

namespace gpulab::sim {

class Bounds final : public Observer {
 public:
  explicit Bounds(Findings& findings) : findings_(findings) {}

  void launchStarted(const Moment&) override { overruns_.clear(); }
  void accessed(const Moment& moment, const Access& access) override;
  void printfLackedArgument(const Moment& moment, int lane) override;
  void launchEnded() override;

 private:
  // What a launch did past the end of one of a program's allocations.
  struct Overrun {
    std::int64_t furthest = 0;
    bool sizeIsAnArgument = false;
    QList<Finding> findings{};
  };

  void reportRefused(const Moment& moment, const Access& access, int lane);

  Findings& findings_;
  std::map<const Array*, Overrun> overruns_;
};

}  // namespace gpulab::sim
