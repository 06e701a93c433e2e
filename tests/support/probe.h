// Compiles a small test kernel and runs it on the simulator or a device, with one input and one
// output array of 32-bit words.
#pragma once

#include "gpu/device/sim/simulated_device.h"
#include "gpu/results/json_names.h"
#include "tests/support/helpers.h"

namespace gpulab::test {

using Words32 = std::vector<std::uint32_t>;

// A kernel declared as PROBE takes the words `in` and `out`.
struct Probe {
  QString source;
  Launch launch{{1}, {32}};
  Words32 input = Words32(1024);
  std::size_t outputWords = 1024;

  // Fails the test if the source does not compile. Multiplies and adds are not fused into FMAs.
  Ptx compile() const;
  // The output starts as zeros.
  Words32 run(Device& device, const Ptx& ptx) const;
};

struct Probed {
  Words32 out;
  RunLog log;

  QStringList causes() const;
  // The findings in full; empty if there are none.
  QString told() const;
};

Probed simulateProbe(const Probe& probe, const Ptx& ptx, const sim::Options& options);
Probed simulateProbe(const Probe& probe, const Ptx& ptx, sim::Build build);
Probed simulateProbe(const Probe& probe, sim::Build build = sim::Build::Debug);

}  // namespace gpulab::test
