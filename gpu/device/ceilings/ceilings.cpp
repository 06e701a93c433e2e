#include "gpu/device/ceilings/ceilings.h"

#include <algorithm>

namespace gpulab {
namespace {

// A ceiling is the best case. The first run also loads the kernel.
double shortestOf(Device& device, const std::function<void()>& work) {
  double shortest = std::numeric_limits<double>::infinity();
  for (int run = 0; run < 6; ++run) shortest = std::min(shortest, device.time(work));
  return shortest;
}

double bandwidthOf(Device& device) {
  const std::size_t bytes = std::min<qint64>(512 << 20, device.freeBytes() / 8) / 4 * 4;
  const auto from = device.allocate(bytes);
  const auto to = device.allocate(bytes);
  from->fill(std::byte{1});
  return 2.0 * bytes / shortestOf(device, [&] { device.copy({from.get()}, {to.get()}, bytes); }) /
         1e6;
}

// `perRound` is one thread's multiply-adds in a round of that kernel.
double arithmeticOf(Device& device, const char* kernel, int perRound, int rounds) {
  const auto out = device.allocate(2 * sizeof(float));
  out->fill({});
  const Launch launch{{48 * device.info().computeUnits}, {128}};
  const double milliseconds = shortestOf(device, [&] {
    device.launch({":/device/ceilings/peaks.cu", kernel}, launch, {Pointer{out.get()}, rounds});
  });
  return 2.0 * perRound * rounds * launch.grid.x * launch.block.x / milliseconds / 1e6;
}

}  // namespace

Ceilings measureCeilings(Device& device) {
  const DeviceInfo& info = device.info();
  Ceilings ceilings{info.name, info.computeUnits, bandwidthOf(device),
                    arithmeticOf(device, "fp32", 1024, 64)};
  if (info.capability >= 80) {
    ceilings.bf16 = arithmeticOf(device, "bf16", 2048, 512);
    ceilings.tf32 = arithmeticOf(device, "tf32", 512, 1024);
  }
  return ceilings;
}

}  // namespace gpulab
