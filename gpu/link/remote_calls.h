// A Runner's operations, carried out by the server at the other end of a link. `device` is the
// client's record of the device; if it is on another machine, the results name that machine.
#pragma once

#include "gpu/link/link.h"
#include "gpu/results/listener.h"

namespace gpulab::link {

// Throws Error if the work cannot start. If the link drops later, the finished results are kept.
Report run(Link& link, const DeviceInfo& device, const Request& request, const Stop& stop,
           const Listener& listener);

Tile tile(Link& link, const DeviceInfo& device, TileRequest request, const Stop& stop);

// Times only the request's user kernel. With `seconds`, the server runs it in its own process and
// exits if a launch takes longer; without, the server starts a child process to do that.
Result timeKernel(Link& link, const DeviceInfo& device, Request request, const Stop& stop,
                  std::optional<int> seconds = {});

}  // namespace gpulab::link
