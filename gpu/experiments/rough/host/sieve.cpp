#include <algorithm>
#include <array>
#include <atomic>
#include <bit>

#include "gpu/device/cpu/host.h"
#include "gpu/experiments/rough/ladder.h"

namespace gpulab::rough {
namespace {

constexpr int tileBits = 32 * Patterns::tileWords;

// Counts the bits of one tile that no pattern strikes out, from bit `first` up to bit `end`.
// GCC builds it for each width of vector; Clang 19 would leave out functions that the clones call.
#if defined(__x86_64__) && !defined(__SANITIZE_THREAD__) && !defined(__clang__)
[[gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")]]
#endif
int sieveTile(const Patterns& patterns, qint64 tile, qint64 first, qint64 end) {
  std::array<std::uint32_t, Patterns::tileWords> struck{};
  if (const qint64 before = first - tile * tileBits; before > 0) {
    std::fill_n(struck.begin(), before / 32, ~0U);
    struck[before / 32] = ~(~0U << before % 32);
  }
  if (const qint64 last = end - tile * tileBits; last < tileBits) {
    struck[last / 32] |= ~0U << last % 32;
    std::fill(struck.begin() + last / 32 + 1, struck.end(), ~0U);
  }

  for (const auto [start, period] : patterns.tables()) {
    const std::uint32_t* pattern = &patterns.words()[start + tile * Patterns::tileWords % period];
    for (int word = 0; word < Patterns::tileWords; ++word) struck[word] |= pattern[word];
  }
  int found = 0;
  for (const std::uint32_t word : struck) found += std::popcount(~word);
  return found;
}

}  // namespace

Execution threadedSieve(const CpuJob& job) {
  const qint64 first = job.patterns.bitOf(job.first);
  const qint64 end = job.patterns.bitOf(job.first + job.count);
  const qint64 firstTile = first / tileBits;
  const qint64 tiles = (end + tileBits - 1) / tileBits - firstTile;
  const qint64 grain = std::clamp<qint64>(tiles / cpu::threadCount() / 8, 8, 4096);

  std::atomic<qint64> total = 0;
  cpu::parallelFor(tiles, grain, job.stop, [&](qint64 from, qint64 to) {
    qint64 found = 0;
    for (qint64 tile = from; tile < to; ++tile)
      found += sieveTile(job.patterns, firstTile + tile, first, end);
    total += found;
  });
  job.total = total;
  return {.threads = cpu::threadsFor(tiles, grain)};
}

}  // namespace gpulab::rough
