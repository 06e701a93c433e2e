// The memory cost model: counts requests, global memory sectors (coalescing) and shared memory
// wavefronts (bank conflicts).
#pragma once

#include "gpu/simulator/analyses/tally.h"
#include "gpu/simulator/observer.h"

namespace gpulab::sim {

constexpr int sectorBytes = 32, bankCount = 32, bankBytes = 4;

// What one request costs, and the least that as many bytes could have cost.
struct Cost {
  int actual = 0, fewest = 0;
};

// The distinct aligned pieces of 32 bytes that these lanes touch.
Cost sectorsOf(const Access& access, Mask lanes);

// Each bank serves one word per wavefront. Accesses of 8 bytes are served half a warp at a time,
// and of 16 bytes a quarter. `busiest` receives the most words that each bank served to one such
// group.
Cost wavefrontsOf(const Access& access, Mask lanes, std::array<int, bankCount>* busiest = nullptr);

class Traffic final : public Observer {
 public:
  explicit Traffic(Tally& tally) : tally_(tally) {}

  void accessed(const Moment& moment, const Access& access) override;

 private:
  Tally& tally_;
};

}  // namespace gpulab::sim
