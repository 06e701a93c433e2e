#pragma once

#include "gpu/link/link.h"
#include "gpu/results/listener.h"

// A Runner's work, done at the far end of a link. `device` is as this end knows it; if that is on
// another machine, the results say so.
namespace gpulab::link {

// Throws Error if the work cannot start. If the link drops later, the finished results are kept.
Report run(Link& link, const DeviceInfo& device, const Request& request, const Stop& stop,
           const Listener& listener);

Tile tile(Link& link, const DeviceInfo& device, TileRequest request, const Stop& stop);

// Only the request's own kernel. With `seconds` the far process runs it itself, and ends if a
// launch takes longer; without, it starts a child for that.
Result timeKernel(Link& link, const DeviceInfo& device, Request request, const Stop& stop,
                  std::optional<int> seconds = {});

}  // namespace gpulab::link
