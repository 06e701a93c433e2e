// Splits values of the source's types into numbers and pointers, and formats the numbers for the
// debugger.
#pragma once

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

// Lists a value's parts, up to ThreadState's limits. A reference has the parts of what it refers
// to.
std::vector<Part> partsOf(const QString& name, const SourceType::Pointer& type);

// Formats a number with the fewest digits that tell it from every other of its type.
QString numberText(const SourceType& type, Word bits);
// `cell` names what the pointer points at, and is empty if that is in no array.
QString pointerText(Word address, const QString& cell);
double numberOf(const SourceType& type, Word bits);

}  // namespace gpulab::sim
