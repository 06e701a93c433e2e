#pragma once

#include <span>

#include "gpu/experiments/random/generator.h"
#include "gpu/stop.h"

// What each kind of variant has to produce, worked out on the CPU.
namespace gpulab::random {

struct Order {
  int seed, limit, count;
  qint64 skip;
};

enum class Sequence { Gap, Streams, Philox };

// Each of a warp's 32 streams gives this many values, and they take turns. See streams.cu.
constexpr int streamLength = 451, warpShare = 32 * streamLength;
// The seed of the first stream that the order needs, before it is scrambled.
int firstStreamOf(const Order& order);

// Philox's words are cut to GAP's 28 bits, and scaled in the same way.
constexpr int fromPhilox(std::uint32_t word, int limit) { return scaled(word >> 4, limit); }

void writeSequence(Sequence sequence, const Order& order, int* out, const Stop& stop);

}  // namespace gpulab::random
