#pragma once

#include "gpu/run/report.h"
#include "gpu/run/request.h"
#include "gpu/run/workbench.h"

namespace gpulab {

struct Listener {
  std::function<void(const Progress&)> progressed = [](const Progress&) {};
  std::function<void(const Report&)> reported = [](const Report&) {};  // After each new result.
};

// Turns requests into reports, on the calling thread.
class Runner {
 public:
  explicit Runner(const Hardware& hardware, Budget budget = {})
      : hardware_(hardware), workbench_(hardware), budget_(budget) {}

  const DeviceList& devices() { return workbench_.devices(); }

  // Throws Error if the work cannot start. After that, every variant gets a result, whatever
  // happens: a stop or a failure keeps the ones that had finished.
  Report run(const Request& request, const Stop& stop = {}, const Listener& listener = {});

  Tile tile(const TileRequest& request, const Stop& stop = {});

 private:
  class Job;

  const Hardware& hardware_;
  Workbench workbench_;
  Budget budget_;
};

}  // namespace gpulab
