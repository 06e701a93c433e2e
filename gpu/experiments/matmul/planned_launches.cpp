#include "gpu/experiments/matmul/ladder.h"

// The kernels of any_shape.cu and any_shape_bf16.cu, launched as the rule in host/plan.cpp says.
namespace gpulab::matmul {
namespace {

QString entryFor(const Plan& plan, const char* suffix) {
  return QString("matmul%1x%2%3").arg(plan.rows).arg(plan.columns).arg(suffix);
}

// A product that is too shallow to be cut has no scratch memory.
Pointer partSumsOf(const GpuJob& job) { return job.scratch.buffer ? job.scratch : job.c; }

void addParts(const GpuJob& job, const Plan& plan, int threads, int cellsEach) {
  if (plan.cutTiles == 0) return;
  job.device.launch({.source = job.source, .entry = "addParts", .finishesPrevious = true},
                    {{plan.cells() / threads / cellsEach, plan.cutTiles}, {threads}},
                    {job.scratch, job.c, job.m, job.n, plan.rows * plan.blocks, plan.columns,
                     plan.wholeTiles, plan.parts});
}

Execution asPlanned(const GpuJob& job, Cuts cuts) {
  const Plan plan = planFp32({job.m, job.n, job.k}, job.device.info().computeUnits, cuts);
  const Launch launch{{plan.pieces()}, {128}};
  job.device.launch(
      {job.source, entryFor(plan, job.n % 4 == 0 ? "" : "Odd")}, launch,
      {job.a, job.b, job.c, job.m, job.n, job.k, partSumsOf(job), plan.wholeTiles, plan.parts});
  addParts(job, plan, 256, 1);
  return {.launch = launch};
}

}  // namespace

Execution fittedTiles(const GpuJob& job) { return asPlanned(job, Cuts::None); }
Execution splitAlongK(const GpuJob& job) { return asPlanned(job, Cuts::All); }
Execution fullLastWave(const GpuJob& job) { return asPlanned(job, Cuts::LastWave); }

Execution fittedBf16(const GpuJob& job) {
  const int units = job.device.info().computeUnits;
  const Plan plan = planBf16({job.m, job.n, job.k}, units);
  const int stageBytes = 128 * (plan.rows + plan.columns);
  const int bufferBytes = (plan.rows > 128 ? 128 : 256) * plan.rows;
  const Launch launch{{plan.blocks * std::min(plan.pieces(), units / plan.blocks)},
                      {2 * plan.rows + 32},
                      std::min(8, (192 << 10) / stageBytes) * stageBytes + bufferBytes};
  job.device.launch({job.source, entryFor(plan, plan.blocks == 2 ? "Pair" : "")}, launch,
                    {TileMap{job.a, 2, job.m, job.k, bf16Pitch(job.k), plan.rows},
                     TileMap{job.b, 2, job.n, job.k, bf16Pitch(job.k), plan.columns / plan.blocks},
                     job.c, job.m, job.n, job.k, partSumsOf(job), plan.wholeTiles, plan.parts,
                     TileMap{job.c, 4, job.m, job.n, 4 * blocksToCover(job.n, 4), 16}});
  addParts(job, plan, 128, 4);
  return {.launch = launch};
}

}  // namespace gpulab::matmul
