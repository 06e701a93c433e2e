// What the debugger and tracing show of one thread: its position, its variables and its call stack.
#pragma once

#include "gpu/simulator/finding.h"

namespace gpulab {

// A number or a pointer. A struct or an array is listed part by part, such as "p.x" or "sums[2]".
struct VariableValue {
  QString name;
  std::optional<QString> value;  // Nothing if it is undefined.

  bool operator==(const VariableValue&) const = default;
};

struct StackEntry {
  QString function;
  int line = 0;

  bool operator==(const StackEntry&) const = default;
};

// A thread that is about to run a line.
struct ThreadState {
  static constexpr int mostElements = 32, mostValues = 256;

  Site site;
  QList<VariableValue> variables{};
  QList<StackEntry> calls{};  // The innermost first.
};

}  // namespace gpulab
