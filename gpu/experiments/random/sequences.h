// CPU references for the three sequences that the variants produce: GAP's own, one stream per
// thread, and cuRAND's Philox.
#pragma once

#include <span>

#include "gpu/experiments/random/generator.h"
#include "gpu/stop.h"

namespace gpulab::random {

struct DrawRequest {
  int seed, limit, count;
  qint64 skip;
};

enum class Sequence { Gap, Streams, Philox };

// Each of a warp's 32 streams yields streamLength values, interleaved in the output. See
// streams.cu.
constexpr int streamLength = 451, warpShare = 32 * streamLength;
// The seed of the first stream that the order needs, before it is scrambled.
int firstStreamOf(const DrawRequest& order);

// Philox's words are cut to GAP's 28 bits, and scaled in the same way.
constexpr int fromPhilox(std::uint32_t word, int limit) { return scaled(word >> 4, limit); }

void writeSequence(Sequence sequence, const DrawRequest& order, int* out, const Stop& stop);

}  // namespace gpulab::random
