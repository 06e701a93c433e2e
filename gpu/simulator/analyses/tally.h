// Accumulates the performance counters of each source line. Line 0 takes what belongs to no line.
#pragma once

#include <map>

#include "gpu/simulator/run_log.h"

namespace gpulab::sim {

class Tally {
 public:
  Counters& at(int line) { return lines_[line]; }

  void copyTo(RunLog& log) const {
    for (const auto& [line, counters] : lines_) {
      if (line != 0) log.byLine[line] = counters;
      log.total += counters;
    }
  }

  Counters takeTotal() {
    RunLog log;
    copyTo(log);
    lines_.clear();
    return log.total;
  }

 private:
  std::map<int, Counters> lines_;
};

}  // namespace gpulab::sim
