// The host CPU as a device: its description, the threads and memory it may use, and a parallel
// loop.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "gpu/device/device_info.h"
#include "gpu/stop.h"

namespace gpulab::cpu {

DeviceInfo describe();
int threadCount();

// Returns nullopt if the system does not report it.
std::optional<qint64> freeBytes();

// Splits [0, count) into chunks of `grain` for all threads, and checks for a stop between chunks.
void parallelFor(std::int64_t count, std::int64_t grain, const Stop& stop,
                 const std::function<void(std::int64_t first, std::int64_t end)>& work);

// The number of threads that parallelFor keeps busy for these arguments.
int threadsFor(std::int64_t count, std::int64_t grain);

// A grain for work that costs a few instructions a cell.
constexpr std::int64_t cellGrain = 1 << 18;

}  // namespace gpulab::cpu
