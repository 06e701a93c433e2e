#pragma once

#include "gpu/simulator/interpreter/turn.h"
#include "gpu/simulator/thread_state.h"

namespace gpulab::sim {

// Reads the variables of the lanes that are at one instruction. It changes nothing, and raises no
// finding.
class Inspector {
 public:
  explicit Inspector(const Turn& turn) : turn_(turn) {}

  ThreadState stateOf(int lane) const;

 private:
  const Turn& turn_;
};

}  // namespace gpulab::sim
