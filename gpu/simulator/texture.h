// Describes texture and surface objects: where their texels lie, and how they are addressed and
// filtered.
#pragma once

#include "gpu/simulator/ptx/type.h"

namespace gpulab::sim {

struct Texture {
  // In the order of cudaTextureAddressMode.
  enum class Edge { Wrap, Clamp, Mirror, Border };

  Word address = 0;
  std::array<int, 3> size{1, 1, 1};  // The last counts layers or faces, if it has those.
  Word pitch = 0;  // The bytes from one row to the next. Slices follow each other without a gap.
  Type channel{};
  int channels = 1;

  std::array<Edge, 3> edges{};
  std::array<float, 4> border{};
  bool filters = false;
  bool normalizedCoordinates = false;
  bool normalizesValues = false;  // Integers are read as fractions of their range.
  bool isLinearMemory = false;

  int texelBytes() const { return channels * channel.bytes(); }
  Word addressOf(Word byteInRow, Word y, Word z) const {
    return address + (z * size[1] + y) * pitch + byteInRow;
  }
};

// How an instruction gives its coordinates. A layer comes before the others.
struct Geometry {
  int axes = 1;
  bool layered = false, cube = false;
};
constexpr std::array<Geometry, 7> geometries{
    {{1}, {2}, {3}, {1, true}, {2, true}, {3, false, true}, {3, true, true}}};

// What an access outside a surface does.
enum class SurfaceEdge { Trap, Clamp, Zero };

}  // namespace gpulab::sim
