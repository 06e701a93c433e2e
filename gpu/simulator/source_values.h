#pragma once

// Values of the source's types, taken apart into numbers and pointers.

#include <QString>

#include "gpu/simulator/source_variables.h"

namespace gpulab::sim {

// A number or a pointer within a value, such as "p.x" or "sums[2]".
struct Part {
  QString name;
  SourceType::Pointer type;
  Word offset = 0;

  int bytes() const { return static_cast<int>(type->bytes); }
};

// Within the limits of a ThreadState. A reference has the parts of what it refers to.
std::vector<Part> partsOf(const QString& name, const SourceType::Pointer& type);

// With the fewest digits that tell it from every other number of its type.
QString numberText(const SourceType& type, Word bits);
double numberOf(const SourceType& type, Word bits);

}  // namespace gpulab::sim
