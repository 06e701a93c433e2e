#pragma once

#include "ui/lessons/lesson.h"

namespace gpulab {

class Lab;

// Such as "speedup A B".
QStringList quoteForms();
// Whether the simulator alone, or no run at all, can give it.
bool needsNoRun(const Quote& quote);

struct QuotedValue {
  QString text{};  // Empty if there is none, or none yet.
  std::optional<double> number{};
};

// From what the lab shows now. It may start a small simulation, which ends in a change of the
// cache.
QuotedValue valueOf(const Quote& quote, const Live& live, Lab& lab);

}  // namespace gpulab
