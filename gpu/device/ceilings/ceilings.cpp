#include "gpu/device/ceilings/ceilings.h"

#include <algorithm>
#include <array>

namespace gpulab {
namespace {

// Takes the fastest of several runs, since a peak is wanted and the first run also loads the
// kernel.
double shortestOf(Device& device, const std::function<void()>& work) {
  double shortest = std::numeric_limits<double>::infinity();
  for (int run = 0; run < 6; ++run) shortest = std::min(shortest, device.time(work));
  return shortest;
}

template <typename Cell>
void requireAll(Buffer& buffer, std::size_t first, std::size_t count, Cell expected) {
  std::vector<Cell> cells(count);
  buffer.read(first * sizeof(Cell), std::as_writable_bytes(std::span(cells)));
  for (const Cell found : cells) {
    if (found != expected)
      throw Error(Code::WrongAnswer, {{key::found, QVariant(found).toString()},
                                      {key::expected, QVariant(expected).toString()}});
  }
}

double bandwidthOf(Device& device) {
  const std::size_t bytes = std::min<qint64>(512 << 20, device.freeBytes() / 8) / 4 * 4;
  const auto from = device.allocate(bytes);
  const auto to = device.allocate(bytes);
  from->fill(std::byte{1});
  to->fill({});
  const double milliseconds =
      shortestOf(device, [&] { device.copy({from.get()}, {to.get()}, bytes); });
  for (const std::size_t word : {std::size_t{0}, bytes / 8, bytes / 4 - 1})
    requireAll(*to, word, 1, 0x01010101);
  return 2.0 * bytes / milliseconds / 1e6;
}

// Returns GFLOP/s. `perRound` is the number of multiply-adds of one thread in one round. The output
// is checked, since a build for an older GPU may omit them and would seem impossibly fast.
double arithmeticOf(Device& device, const char* kernel, int perRound, int rounds) {
  const Launch launch{{48 * device.info().computeUnits}, {128}};
  const std::size_t threads = launch.grid.volume() * launch.block.volume();
  const std::array<float, 1> one{1};
  const auto factor = device.allocate(sizeof one);
  const auto out = device.allocate(threads * sizeof(float));
  factor->write(0, std::as_bytes(std::span(one)));
  out->fill({});
  const double milliseconds = shortestOf(device, [&] {
    device.launch({":/device/ceilings/peaks.cu", kernel}, launch,
                  {Pointer{factor.get()}, Pointer{out.get()}, rounds});
  });
  requireAll(*out, 0, threads, static_cast<float>(perRound * rounds));
  return 2.0 * perRound * rounds * threads / milliseconds / 1e6;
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
