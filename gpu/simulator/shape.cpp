#include "gpu/simulator/shape.h"

#include <ranges>

namespace gpulab::sim {

namespace {

std::string inBrackets(std::int64_t index) { return '[' + std::to_string(index) + ']'; }

}  // namespace

std::uint64_t Shape::bytes() const {
  std::uint64_t product = cellBytes;
  for (const std::int64_t extent : extents) product *= extent;
  return product;
}

std::string Shape::cellAt(std::int64_t byteOffset) const {
  const std::int64_t index = cellIndexAt(byteOffset, cellBytes);
  std::int64_t rest = index;
  std::string indices;
  for (const std::int64_t extent : std::views::reverse(extents)) {
    if (extent <= 0) break;
    indices = inBrackets(rest % extent).append(indices);
    rest /= extent;
  }
  const bool inside = index >= 0 && rest == 0 && indices.empty() == extents.empty();
  return name + (inside ? indices : inBrackets(index));
}

}  // namespace gpulab::sim
