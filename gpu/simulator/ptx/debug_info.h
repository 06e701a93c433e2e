#pragma once

#include <map>
#include <string_view>

#include "gpu/simulator/shape.h"

namespace gpulab::sim {

// By PTX symbol and by offset within it, since a function's local arrays share one symbol.
using Shapes = std::map<std::string, std::map<std::uint64_t, Shape>, std::less<>>;

// Reads the DWARF 2 sections that -G appends to PTX. Throws NotUnderstood.
Shapes shapesIn(std::string_view debugPtx);

}  // namespace gpulab::sim
