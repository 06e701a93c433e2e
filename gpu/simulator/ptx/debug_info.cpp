#include "gpu/simulator/ptx/debug_info.h"

#include <utility>

namespace gpulab::sim {
namespace {

enum class Declared { AsVariable, AsParameter };

// Follows typedefs, qualifiers and arrays down to the type of one cell. A parameter stands for the
// array that it points at, so its first pointer is followed too.
Shape shapeOf(const dwarf::Unit& unit, const dwarf::Entry& variable, Declared as) {
  using dwarf::Attribute, dwarf::Tag;
  bool passesPointer = as == Declared::AsParameter;
  constexpr int deepest = 32;
  Shape shape{variable.name};
  const dwarf::Entry* type = &variable;
  for (int depth = 0; depth < deepest && (type = unit.follow(*type, Attribute::Type)); ++depth) {
    for (const dwarf::Entry* child : type->children) {
      if (child->tag == Tag::Subrange)
        shape.extents.push_back(child->number(Attribute::Count) & lowBits(31));
    }
    if (type->tag == Tag::Pointer && std::exchange(passesPointer, false)) {
      shape.extents = {0};
      continue;
    }
    if (shape.cellType.empty()) shape.cellType = type->name;
    const Word bytes =
        type->tag == Tag::Pointer ? 8 : type->number(Attribute::ByteSize) & lowBits(24);
    if (bytes == 0) continue;
    shape.cellBytes = static_cast<int>(bytes);
    shape.floating = type->number(Attribute::Encoding) == dwarf::Float;
    return shape;
  }
  return {};
}

}  // namespace

DebugInfo debugInfoIn(const dwarf::Unit& unit) {
  DebugInfo found;
  for (const auto& [start, entry] : unit.entries()) {
    if (!entry.linkageName.empty()) {
      std::vector<Shape>& parameters = found.parameters[entry.linkageName] = {};
      for (const dwarf::Entry* child : entry.children) {
        if (child->tag == dwarf::Tag::Parameter)
          parameters.push_back(shapeOf(unit, *child, Declared::AsParameter));
      }
    }
    if (entry.location.symbol.empty()) continue;
    if (const Shape shape = shapeOf(unit, entry, Declared::AsVariable); !shape.name.empty())
      found.shapes[std::string(entry.location.symbol)][entry.location.offset] = shape;
  }
  return found;
}

}  // namespace gpulab::sim
