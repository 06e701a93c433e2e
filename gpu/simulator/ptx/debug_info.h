// Extracts the names and shapes of arrays and parameters from the DWARF of a -G build.
#pragma once

#include <map>
#include <string_view>

#include "gpu/simulator/ptx/dwarf.h"
#include "gpu/simulator/shape.h"

namespace gpulab::sim {

// By PTX symbol and by offset within it, since a function's local arrays share one symbol.
using Shapes = std::map<std::string, std::map<std::uint64_t, Shape>, std::less<>>;

struct DebugInfo {
  Shapes shapes;
  // By the function's symbol. A pointer has the shape of an open array of what it points at.
  std::map<std::string, std::vector<Shape>, std::less<>> parameters;
};

DebugInfo debugInfoIn(const dwarf::Unit& unit);

}  // namespace gpulab::sim
