#include "gpu/simulator/interpreter/access.h"
#include "gpu/simulator/interpreter/actions.h"
#include "gpu/simulator/texture_filter.h"

namespace gpulab::sim {
namespace {

// Calls `visit` once for each texture or surface object that the lanes use, with those lanes.
template <typename Visit>
void forEachTexture(const Turn& turn, const Visit& visit) {
  const Instruction& instruction = turn.instruction;
  Turn defined = turn;
  defined.lanes &= ~turn.use(instruction.address, Use::Address);
  for (const Operand& coordinate : instruction.from) turn.use(coordinate, Use::Address);
  forEachLane(turn.lanes & ~defined.lanes, [&](int lane) {
    for (const Operand& result : instruction.to) turn.write(result, lane, 0);
  });
  const auto handleOf = [&](int lane) { return turn.valueOf(instruction.address, lane); };
  forEachGroup(defined, handleOf, [&](Word handle, const Turn& part) {
    const auto found = turn.machine.textures.find(handle);
    if (found == turn.machine.textures.end()) part.halt(Cause::NoSuchTexture);
    visit(found->second, part);
  });
}

// The texels of one lane's fetch, channel by channel and then tap by tap.
struct Fetch {
  TexelFootprint footprint;
  std::array<std::array<float, TexelFootprint::mostTaps>, 4> values;
  std::array<Taint, 4> taints;
};
using Fetches = std::array<Fetch, warpSize>;

// The texture's cache is not counted as traffic.
void readTap(const Turn& turn, const Texture& texture, int tap, bool evenUnweighted,
             Fetches& fetches) {
  Turn inside = turn;
  Lanes where{};
  forEachLane(turn.lanes, [&](int lane) {
    const auto& [address, weight] = fetches[lane].footprint.taps[tap];
    where[lane] = address;
    if (address != 0 && (weight != 0 || evenUnweighted)) return;
    inside.lanes &= ~maskOf(lane);
    for (int channel = 0; channel < texture.channels; ++channel)
      fetches[lane].values[channel][tap] = std::bit_cast<float>(borderValue(texture, channel));
  });
  if (inside.lanes == 0) return;
  Access access = resolve(inside, Access::Kind::Load, where, texture.texelBytes());
  access.isRequest = false;
  const int bytes = texture.channel.bytes();
  forEachLane(access.refused, [&](int lane) {
    for (auto& channel : fetches[lane].values) channel[tap] = 0;
  });
  forEachLane(access.lanes, [&](int lane) {
    const Place& place = access.places[lane];
    for (int channel = 0; channel < texture.channels; ++channel) {
      const int offset = channel * bytes;
      const Word stored = place.storage->load(place.at + offset, bytes);
      fetches[lane].values[channel][tap] = std::bit_cast<float>(channelValue(texture, stored));
      if (const Taint taint = taintAt(turn, lane, place, offset, bytes))
        fetches[lane].taints[channel] = {~Word{0}, taint.origin};
    }
  });
  announce(inside, access);
}

void sampleOne(const Texture& texture, const Turn& turn) {
  const Instruction& instruction = turn.instruction;
  const int gathered = static_cast<int>(instruction.offset) - 1;
  TexelRequest request{geometries[instruction.form.mode], !instruction.form.source.isFloat(),
                       gathered >= 0};
  Fetches fetches;
  forEachLane(turn.lanes, [&](int lane) {
    for (int i = 0; i < mostOperands && instruction.from[i]; ++i)
      request.coordinates[i] = turn.valueOf(instruction.from[i], lane);
    findTexels(texture, request, fetches[lane].footprint);
  });
  const int taps = fetches[firstLane(turn.lanes)].footprint.count;
  for (int tap = 0; tap < taps; ++tap) readTap(turn, texture, tap, request.gathers, fetches);
  turn.block.step += qint64{8} * taps;

  for (int i = 0; i < mostOperands; ++i) {
    // A gather goes round the four texels, from the lower left.
    constexpr std::array gatherOrder{2, 3, 1, 0};
    const int channel = request.gathers ? gathered : i;
    const int tap = request.gathers ? gatherOrder[i] % taps : 0;
    forEachLane(instruction.to[i] ? turn.lanes : 0, [&](int lane) {
      const Fetch& fetch = fetches[lane];
      const float value = channel >= texture.channels ? 0
                          : request.gathers || taps == 1
                              ? fetch.values[channel][tap]
                              : weightedSum(texture, fetch.footprint, fetch.values[channel]);
      turn.write(instruction.to[i], lane, std::bit_cast<std::uint32_t>(value),
                 fetch.taints[channel]);
    });
  }
}

// An access that would trap is sent just past the array, where the check of bounds finds it.
void locateOne(const Texture& surface, const Turn& turn) {
  const Instruction& instruction = turn.instruction;
  const Geometry geometry = geometries[instruction.form.mode];
  const auto edge = static_cast<SurfaceEdge>(instruction.offset);
  const int bytes = instruction.elements;
  const std::array last{surface.size[0] * surface.texelBytes() - bytes, surface.size[1] - 1,
                        surface.size[2] - 1};
  forEachLane(turn.lanes, [&](int lane) {
    const auto coordinate = [&](int i) {
      return static_cast<int>(turn.valueOf(instruction.from[i], lane));
    };
    const std::array wanted = geometry.layered
                                  ? std::array{coordinate(1), coordinate(2), coordinate(0)}
                                  : std::array{coordinate(0), coordinate(1), coordinate(2)};
    std::array<int, 3> at{};
    for (int axis = 0; axis < 3; ++axis) at[axis] = std::max(0, std::min(wanted[axis], last[axis]));
    const bool traps = at != wanted && edge == SurfaceEdge::Trap;
    turn.write(
        instruction.to[0], lane,
        traps ? surface.addressOf(0, 0, surface.size[2]) : surface.addressOf(at[0], at[1], at[2]));
    turn.write(instruction.to[1], lane, at == wanted || edge != SurfaceEdge::Zero);
  });
}

}  // namespace

void sampleTexture(const Turn& turn) { forEachTexture(turn, sampleOne); }
void locateTexel(const Turn& turn) { forEachTexture(turn, locateOne); }

void queryTexture(const Turn& turn) {
  forEachTexture(turn, [](const Texture& texture, const Turn& part) {
    forEachLane(part.lanes, [&](int lane) {
      part.write(part.instruction.to[0], lane, texture.size[part.instruction.form.mode]);
    });
  });
}

}  // namespace gpulab::sim
