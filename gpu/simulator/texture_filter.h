// Texture addressing and filtering: which texels a fetch reads, and how they are converted and
// weighted.
#pragma once

#include "gpu/simulator/texture.h"

namespace gpulab::sim {

struct TexelFootprint {
  static constexpr int mostTaps = 8, wholeWeight = 256;
  struct Tap {
    Word address;  // Zero for the border.
    int weight;
  };

  std::array<Tap, mostTaps> taps;
  int count;
};

struct TexelRequest {
  Geometry geometry;
  bool byIndex = false;  // The coordinates are integers.
  bool gathers = false;
  std::array<std::uint32_t, 4> coordinates{};
};

void findTexels(const Texture& texture, const TexelRequest& request, TexelFootprint& footprint);

// A channel as a kernel gets it, from its bits in memory.
std::uint32_t channelValue(const Texture& texture, Word stored);
std::uint32_t borderValue(const Texture& texture, int channel);
// Filters one channel, given its value at each tap of the footprint.
float weightedSum(const Texture& texture, const TexelFootprint& footprint,
                  const std::array<float, TexelFootprint::mostTaps>& values);

}  // namespace gpulab::sim
