// Works out the figures that a slide's text quotes, such as {{speedup tiled naive}}.
#pragma once

#include "ui/lessons/lesson.h"

namespace gpulab {

class Lab;

// The syntax of every kind of quote, such as "speedup A B".
QStringList quoteForms();
// Whether the figure comes from the simulator or the parameters, and so needs no timed run.
bool needsNoTimedRun(const Quote& quote);

struct QuotedValue {
  QString text{};  // Empty if the figure is not available, or not yet.
  std::optional<double> number{};
};

// Takes the figure from what the lab shows now. This may start a small simulation; ask again after
// SimulationCache::changed().
QuotedValue valueOf(const Quote& quote, const LiveBlock& live, Lab& lab);

}  // namespace gpulab
