#include "gpu/experiments/matmul/ladder.h"

// The shapes here are the constants of the kernels that include hopper.cuh.
namespace gpulab::matmul {
namespace {

constexpr int bf16StageBytes = 48 << 10, splitStageBytes = 64 << 10, storeBufferBytes = 32 << 10;

std::vector<Argument> bf16Arguments(const GpuJob& job) {
  return {TileMap{job.a, 2, job.m, job.k, bf16Pitch(job.k), 128},
          TileMap{job.b, 2, job.n, job.k, bf16Pitch(job.k), 256},
          job.c,
          job.m,
          job.n,
          job.k};
}

Execution start(const GpuJob& job, const Launch& shape, const std::vector<Argument>& arguments) {
  job.device.launch({job.source, "matmul"}, shape, arguments);
  return {.launch = shape};
}

Launch blockPerUnit(const GpuJob& job, int columns, int sharedBytes) {
  const int tiles = blocksToCover(job.m, 128) * blocksToCover(job.n, columns);
  return {{std::min(tiles, job.device.info().computeUnits)}, {384}, sharedBytes};
}

}  // namespace

Execution blockPerTile(const GpuJob& job) {
  return start(job,
               {{blocksToCover(job.n, 256), blocksToCover(job.m, 128)}, {256}, 2 * bf16StageBytes},
               bf16Arguments(job));
}

Execution persistentBlocks(const GpuJob& job) {
  return start(job, blockPerUnit(job, 256, 4 * bf16StageBytes), bf16Arguments(job));
}

// C's tile map needs a pitch that is a multiple of four floats. If n is not one, the kernel does
// not use the map.
Execution withAsyncStores(const GpuJob& job) {
  std::vector<Argument> arguments = bf16Arguments(job);
  arguments.emplace_back(TileMap{job.c, 4, job.m, job.n, 4 * blocksToCover(job.n, 4), 16});
  return start(job, blockPerUnit(job, 256, 4 * bf16StageBytes + storeBufferBytes), arguments);
}

Execution splitThenMultiply(const GpuJob& job) {
  const int pitch = splitPitch(job.k);
  enum class Order { AsStored, Transposed };
  const auto split = [&](Pointer from, Pointer to, int rows, Order order) {
    job.device.launch({job.source, "split"},
                      {{blocksToCover(job.k, 32), blocksToCover(rows, 32)}, {32, 8}},
                      {from, to, rows, job.k, int{order == Order::Transposed}});
    return TileMap{to, 4, rows, pitch, pitch, 128};
  };
  const TileMap a = split(job.a, job.scratch, job.m, Order::AsStored);
  const TileMap b =
      split(job.b, {job.scratch.buffer, sizeof(float) * job.m * pitch}, job.n, Order::Transposed);
  return start(job, blockPerUnit(job, 128, 3 * splitStageBytes),
               {a, b, job.c, job.m, job.n, job.k});
}

}  // namespace gpulab::matmul
