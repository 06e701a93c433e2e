#include "gpu/simulator/analyses/traffic.h"

#include <ranges>

namespace gpulab::sim {
namespace {

// A set of up to 32 values. Neighbouring lanes usually have rising addresses, which are added
// without a search.
class DistinctWords {
 public:
  bool add(Word word) {
    const auto known = std::views::reverse(std::span(words_).first(size_));
    if (size_ > 0 && word <= highest_ && std::ranges::find(known, word) != known.end())
      return false;
    highest_ = std::max(highest_, word);
    words_[size_++] = word;
    return true;
  }
  int size() const { return size_; }

 private:
  std::array<Word, warpSize> words_;
  Word highest_ = 0;
  int size_ = 0;
};

// Whether all addresses lie within 32 consecutive words, which rules out a bank conflict.
bool liesInOneRow(const Access& access, Mask lanes) {
  Word lowest = ~Word{0};
  Word highest = 0;
  forEachLane(lanes, [&](int lane) {
    lowest = std::min(lowest, access.addresses[lane]);
    highest = std::max(highest, access.addresses[lane]);
  });
  return lanes != 0 && highest / bankBytes - lowest / bankBytes < bankCount;
}

}  // namespace

Cost sectorsOf(const Access& access, Mask lanes) {
  DistinctWords cells;
  DistinctWords sectors;
  forEachLane(lanes, [&](int lane) {
    if (cells.add(access.addresses[lane])) sectors.add(access.addresses[lane] / sectorBytes);
  });
  return {sectors.size(), blocksToCover(cells.size() * access.bytes, sectorBytes)};
}

Cost wavefrontsOf(const Access& access, Mask lanes, std::array<int, bankCount>* busiest) {
  const int wordsPerLane = std::max(1, access.bytes / bankBytes);
  if (wordsPerLane == 1 && !busiest && liesInOneRow(access, lanes)) return {1, 1};
  const int together = warpSize / wordsPerLane;
  Cost cost;
  for (int first = 0; first < warpSize; first += together) {
    DistinctWords starts;
    std::array<int, bankCount> asked{};
    forEachLane(lanes & lowBits(together) << first, [&](int lane) {
      const Word start = access.addresses[lane] / bankBytes;
      if (!starts.add(start)) return;
      for (int word = 0; word < wordsPerLane; ++word) ++asked[(start + word) % bankCount];
    });
    cost.actual += std::ranges::max(asked);
    cost.fewest += starts.size() > 0 ? 1 : 0;
    if (busiest) std::ranges::transform(asked, *busiest, busiest->begin(), std::ranges::max);
  }
  return cost;
}

void Traffic::accessed(const Moment& moment, const Access& access) {
  if (!access.isRequest || (access.global | access.shared) == 0) return;
  Counters& counters = tally_.at(moment.line);
  const bool loads = access.kind == Access::Kind::Load;
  if (access.kind == Access::Kind::Atomic) {
    ++counters[Count::AtomicRequests];
    counters[Count::GlobalAtomicRequests] += access.global != 0;
  } else if (access.global != 0) {
    const Cost sectors = sectorsOf(access, access.global);
    ++counters[loads ? Count::GlobalLoadRequests : Count::GlobalStoreRequests];
    counters[loads ? Count::GlobalLoadSectors : Count::GlobalStoreSectors] += sectors.actual;
    counters[Count::GlobalFewestSectors] += sectors.fewest;
  }
  if (access.shared == 0) return;
  const Cost wavefronts = wavefrontsOf(access, access.shared);
  ++counters[Count::SharedRequests];
  counters[Count::SharedWavefronts] += wavefronts.actual;
  counters[Count::SharedFewestWavefronts] += wavefronts.fewest;
  if (!loads) return;
  ++counters[Count::SharedLoadRequests];
  counters[Count::SharedLoadWavefronts] += wavefronts.actual;
}

}  // namespace gpulab::sim
