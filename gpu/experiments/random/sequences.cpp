#include "gpu/experiments/random/sequences.h"

#include "gpu/device/cpu/host.h"

namespace gpulab::random {
namespace {

std::uint32_t scramble(std::uint32_t seed) {
  for (int round = 0; round < 3; ++round) {
    seed = seed * 0x9E3779B1 % modulus;
    seed ^= seed >> 14;
  }
  return seed;
}

// Draws serially after the initial skip, so that it also checks the variants' jump-ahead.
void writeGap(const DrawRequest& order, int* out, const Stop& stop) {
  Generator generator = jumped(Generator(order.seed), order.skip);
  for (int i = 0; i < order.count; ++i) {
    if (i % cpu::cellGrain == 0) throwIfStopped(stop);
    out[i] = generator.draw(order.limit);
  }
}

void writeStreams(const DrawRequest& order, int* out, const Stop& stop) {
  const qint64 dropped = order.skip % warpShare;
  const qint64 streams = (dropped + order.count + warpShare - 1) / warpShare * 32;
  cpu::parallelFor(streams, 512, stop, [&](qint64 from, qint64 to) {
    for (qint64 stream = from; stream < to; ++stream) {
      Generator generator(scramble(firstStreamOf(order) + stream));
      for (qint64 i = 0; i < streamLength; ++i) {
        const int value = generator.draw(order.limit);
        const qint64 at = stream / 32 * warpShare + 32 * i + stream % 32 - dropped;
        if (at >= 0 && at < order.count) out[at] = value;
      }
    }
  });
}

// Philox4x32-10 (Salmon, Moraes, Dror and Shaw, 2011). cuRAND deals its blocks of four words to
// 65,536 subsequences in turn.
std::array<std::uint32_t, 4> philoxBlock(std::uint32_t seed, std::uint64_t block) {
  const auto low = [](std::uint64_t bits) { return static_cast<std::uint32_t>(bits); };
  std::array<std::uint32_t, 4> words{low(block >> 16), low(block >> 48), low(block % 65536), 0};
  for (std::uint32_t round = 0; round < 10; ++round) {
    const std::uint64_t first = std::uint64_t{0xD2511F53} * words[0];
    const std::uint64_t second = std::uint64_t{0xCD9E8D57} * words[2];
    words = {low(second >> 32) ^ words[1] ^ (seed + round * 0x9E3779B9), low(second),
             low(first >> 32) ^ words[3] ^ (round * 0xBB67AE85), low(first)};
  }
  return words;
}

void writePhilox(const DrawRequest& order, int* out, const Stop& stop) {
  cpu::parallelFor(order.count, cpu::cellGrain, stop, [&](qint64 from, qint64 to) {
    std::array<std::uint32_t, 4> words{};
    for (qint64 at = from; at < to; ++at) {
      const qint64 place = order.skip + at;
      if (at == from || place % 4 == 0) words = philoxBlock(order.seed, place / 4);
      out[at] = fromPhilox(words[place % 4], order.limit);
    }
  });
}

}  // namespace

int firstStreamOf(const DrawRequest& order) {
  return static_cast<int>((scramble(order.seed) + order.skip / warpShare * 32) % modulus);
}

void writeSequence(Sequence sequence, const DrawRequest& order, int* out, const Stop& stop) {
  switch (sequence) {
    case Sequence::Gap:
      return writeGap(order, out, stop);
    case Sequence::Streams:
      return writeStreams(order, out, stop);
    case Sequence::Philox:
      return writePhilox(order, out, stop);
  }
}

}  // namespace gpulab::random
