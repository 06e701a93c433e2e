// An array's name, dimensions and element type as the source declares them, for naming its cells in
// findings.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gpulab::sim {

// The names of allocations whose names in the source are not known, by the host and by a kernel.
constexpr const char* unnamedBuffer = "buffer";
constexpr const char* unnamedHeapBlock = "malloc";

// Rounds down, so that the bytes just before an array are in its cell -1.
constexpr std::int64_t cellIndexAt(std::int64_t byteOffset, std::int64_t cellBytes) {
  return (byteOffset - (byteOffset < 0 ? cellBytes - 1 : 0)) / cellBytes;
}

struct Shape {
  std::string name{};
  std::vector<std::int64_t> extents{};  // None for a single variable; 0 where the size is open.
  int cellBytes = 4;
  bool floating = false;
  std::string cellType{};  // As the source spells it, where that is known.

  std::uint64_t bytes() const;
  // Such as "tile[3][4]". A cell outside the array gets a single index.
  std::string cellAt(std::int64_t byteOffset) const;
  bool operator==(const Shape&) const = default;
};

}  // namespace gpulab::sim
