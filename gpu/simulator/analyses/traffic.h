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

// A bank gives one word a pass. Lanes that ask for 8 bytes are served half a warp at a time, and
// for 16 bytes a quarter. `busiest` gets the most words that each bank gave in one such turn.
Cost wavefrontsOf(const Access& access, Mask lanes, std::array<int, bankCount>* busiest = nullptr);

// Counts requests, sectors and wavefronts.
class Traffic final : public Observer {
 public:
  explicit Traffic(Tally& tally) : tally_(tally) {}

  void accessed(const Moment& moment, const Access& access) override;

 private:
  Tally& tally_;
};

}  // namespace gpulab::sim
