// Arithmetic on work-group (block) sizes: the largest size that divides the work, and the occupancy
// that a size gives.
#pragma once

#include <algorithm>

#include "gpu/device/device_info.h"
#include "gpu/device/kernel.h"

namespace gpulab::workgroup {

constexpr int warpLanes = 32;

constexpr int largestDivisor(int items, int capacity) {
  int largest = 1;
  for (int small = 1; small <= capacity && small <= items / small; ++small) {
    if (items % small != 0) continue;
    largest = std::max(largest, items / small <= capacity ? items / small : small);
  }
  return largest;
}

// Only a compute unit's limits on warps and on groups count; registers and shared memory do not.
struct Occupancy {
  Occupancy(int groupSize, const DeviceInfo& device)
      : warpsPerGroup(blocksToCover(groupSize, warpLanes)),
        groupsPerUnit(
            std::clamp(device.threadsPerUnit / warpLanes / warpsPerGroup, 1, device.groupsPerUnit)),
        groupsPerWave(groupsPerUnit * device.computeUnits),
        busyLanes(std::min(1.0, 1.0 * groupsPerUnit * groupSize / device.threadsPerUnit)) {}

  int warpsPerGroup, groupsPerUnit, groupsPerWave;
  double busyLanes;  // As a fraction of the threads that a compute unit can hold.
};

}  // namespace gpulab::workgroup
