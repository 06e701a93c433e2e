#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "gpu/device/device_info.h"
#include "gpu/stop.h"

namespace gpulab::cpu {

DeviceInfo describe();
int threadCount();

// Nothing where the system does not say.
std::optional<qint64> freeBytes();

// Shares [0, count) among all threads in pieces of `grain`, and looks for a stop between pieces.
void parallelFor(std::int64_t count, std::int64_t grain, const Stop& stop,
                 const std::function<void(std::int64_t first, std::int64_t end)>& work);

// How many threads that gives something to do.
int threadsFor(std::int64_t count, std::int64_t grain);

// A grain for work that costs a few instructions a cell.
constexpr std::int64_t cellGrain = 1 << 18;

}  // namespace gpulab::cpu
