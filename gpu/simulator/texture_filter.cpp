#include "gpu/simulator/texture_filter.h"

#include "gpu/simulator/ops/floats.h"

namespace gpulab::sim {
namespace {

using Edge = Texture::Edge;
constexpr int wholeWeight = TexelFootprint::wholeWeight;
constexpr std::int64_t outside = -1;

// The two texels along one axis that a coordinate lies between, and the share of the second.
struct Neighbours {
  std::array<std::int64_t, 2> index{};
  int share = 0;
};

std::int64_t indexWithin(std::int64_t index, std::int64_t size, Edge edge) {
  if (index >= 0 && index < size) return index;
  if (edge == Edge::Border) return outside;
  if (edge == Edge::Clamp) return index < 0 ? 0 : size - 1;
  const std::int64_t turn = (index % (2 * size) + 2 * size) % (2 * size);
  return turn < size ? turn : edge == Edge::Wrap ? turn - size : 2 * size - 1 - turn;
}

// The hardware keeps eight bits of a coordinate's fraction.
Neighbours neighboursOf(double position, int size, Edge edge, bool between) {
  constexpr double farthest = 0x1p40;
  position = std::isnan(position) ? 0 : std::clamp(position, -farthest, farthest);
  const auto fixed = static_cast<std::int64_t>(
      std::floor(between ? (position - 0.5) * wholeWeight + 0.5 : position * wholeWeight));
  const std::int64_t first = fixed >> 8;
  // Clamping moves the coordinate itself, which shows in how the weights are rounded.
  const bool isClamped = edge == Edge::Clamp && (first < 0 || first >= size - 1);
  return {{indexWithin(first, size, edge), between ? indexWithin(first + 1, size, edge) : 0},
          between && !isClamped ? static_cast<int>(fixed & (wholeWeight - 1)) : 0};
}

// Turns a direction into a place on a face, and returns the face.
int projectOntoCube(std::array<double, 3>& place) {
  const auto [x, y, z] = place;
  const double major = std::max({std::abs(x), std::abs(y), std::abs(z)});
  const int face = std::abs(z) == major ? 4 + (z < 0) : std::abs(y) == major ? 2 + (y < 0) : x < 0;
  const std::array across{-z, z, x, x, x, -x};
  const std::array down{-y, -y, z, -z, -y, -y};
  place = {(across[face] / major + 1) / 2, (down[face] / major + 1) / 2};
  return face;
}

Edge edgeOf(const Texture& texture, int axis) {
  if (texture.isLinearMemory) return Edge::Border;
  const Edge edge = texture.edges[axis];
  return texture.normalizedCoordinates || edge == Edge::Border ? edge : Edge::Clamp;
}

int shareOf(int weight, int share) { return (weight * share + wholeWeight / 2) / wholeWeight; }

// The weights have eight bits too. An H100 splits the whole between the slices, then between the
// columns, and then between the rows, where it rounds the upper left and the lower right.
std::array<int, 4> weightsInSlice(int whole, int across, int down) {
  const int right = shareOf(whole, across);
  const int upperLeft = shareOf(whole - right, wholeWeight - down);
  const int lowerRight = shareOf(right, down);
  return {upperLeft, right - lowerRight, whole - right - upperLeft, lowerRight};
}

std::array<double, 3> coordinatesOf(const TexelRequest& request) {
  const Geometry& geometry = request.geometry;
  std::array<double, 3> place{};
  for (int axis = 0; axis < geometry.axes; ++axis) {
    const std::uint32_t bits = request.coordinates[axis + (geometry.layered ? 1 : 0)];
    place[axis] =
        request.byIndex ? static_cast<double>(static_cast<int>(bits)) : std::bit_cast<float>(bits);
  }
  return place;
}

}  // namespace

void findTexels(const Texture& texture, const TexelRequest& request, TexelFootprint& footprint) {
  const Geometry& geometry = request.geometry;
  std::array<double, 3> place = coordinatesOf(request);
  const int faces = geometry.cube ? 6 : 1;
  // A 1D texture is treated as 2D with one row, so that the border above it is filtered in.
  const int axes = geometry.axes == 3 && !geometry.cube ? 3 : 2;
  const std::int64_t layers = std::max(1, texture.size[2] / faces);
  const std::int64_t layer =
      geometry.layered ? std::min<std::int64_t>(request.coordinates[0], layers - 1) : 0;
  const std::int64_t slice = layer * faces + (geometry.cube ? projectOntoCube(place) : 0);

  const bool between = (texture.filters || request.gathers) && !request.byIndex;
  const bool scales = geometry.cube || (texture.normalizedCoordinates && !request.byIndex);
  std::array<Neighbours, 3> along{{{}, {}, {{slice}}}};
  for (int axis = 0; axis < axes; ++axis) {
    const int size = texture.size[axis];
    along[axis] = neighboursOf(scales ? place[axis] * size : place[axis], size,
                               edgeOf(texture, axis), between);
  }

  const auto addressOf = [&](int tap) {
    const std::int64_t x = along[0].index[tap & 1];
    const std::int64_t y = along[1].index[tap >> 1 & 1];
    const std::int64_t z = along[2].index[tap >> 2];
    return std::min({x, y, z}) == outside ? 0 : texture.addressOf(x * texture.texelBytes(), y, z);
  };
  footprint.count = between ? 1 << axes : 1;
  footprint.taps[0] = {addressOf(0), wholeWeight};
  for (int first = 0; between && first < footprint.count; first += 4) {
    const int deep = along[2].share;
    const std::array weights =
        weightsInSlice(first == 0 ? wholeWeight - deep : deep, along[0].share, along[1].share);
    for (int i = 0; i < 4; ++i) footprint.taps[first + i] = {addressOf(first + i), weights[i]};
  }
}

std::uint32_t channelValue(const Texture& texture, Word stored) {
  const Type type = texture.channel;
  if (type.isFloat())
    return type.bits == 32
               ? stored
               : std::bit_cast<std::uint32_t>(static_cast<float>(toHalf(type, false, stored)));
  const auto whole = static_cast<std::int64_t>(type.extend(stored));
  if (!texture.normalizesValues) return static_cast<std::uint32_t>(whole);
  const auto highest = static_cast<float>(lowBits(type.bits - (type.isSigned() ? 1 : 0)));
  return std::bit_cast<std::uint32_t>(std::max(-1.0F, static_cast<float>(whole) / highest));
}

std::uint32_t borderValue(const Texture& texture, int channel) {
  return texture.isLinearMemory ? 0 : std::bit_cast<std::uint32_t>(texture.border[channel]);
}

// Unsigned integers are filtered as fractions of sixteen bits.
float weightedSum(const Texture& texture, const TexelFootprint& footprint,
                  const std::array<float, TexelFootprint::mostTaps>& values) {
  constexpr double highest = 0xFFFF;
  const bool isWhole = texture.channel.kind == Type::Kind::Unsigned;
  double sum = 0;
  for (int tap = 0; tap < footprint.count; ++tap) {
    const double value = isWhole ? std::floor(values[tap] * highest + 0.5) : values[tap];
    if (const int weight = footprint.taps[tap].weight) sum += value * weight;
  }
  sum /= wholeWeight;
  return static_cast<float>(isWhole ? std::floor(sum + 0.5) / highest : sum);
}

}  // namespace gpulab::sim
