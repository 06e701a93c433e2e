#include "gpu/experiments/transpose/ladder.h"

namespace gpulab::transpose {
namespace {

Execution launch(const GpuJob& job, Dim3 grid, Dim3 block) {
  job.device.launch({job.source, "transpose"}, {grid, block},
                    {job.in, job.out, job.width, job.height});
  return {.launch = Launch{grid, block}};
}

Execution threadPerCell(const GpuJob& job) {
  return launch(job,
                {blocksToCover(job.width, job.block.x), blocksToCover(job.height, job.block.y)},
                job.block);
}

// Enough threads for every cell, but all in one dimension.
Execution oneRowLaunch(const GpuJob& job) {
  const int cells = job.width * job.height;
  const int threads = std::min(cells, job.block.x * job.block.y);
  return launch(job, {blocksToCover(cells, threads)}, {threads});
}

Execution tiles(const GpuJob& job) {
  return launch(job, {blocksToCover(job.width, 32), blocksToCover(job.height, 32)}, {32, 8});
}

Execution tilesDownColumns(const GpuJob& job) {
  return launch(job, {blocksToCover(job.height, 64), blocksToCover(job.width, 64)}, {64, 8});
}

// A row's last cells may be shifted into one more block.
Execution shiftedTiles(const GpuJob& job) {
  const int shift = job.height % 8 == 0 ? 0 : 7;
  return launch(job, {blocksToCover(job.height + shift, 64), blocksToCover(job.width, 64)},
                {64, 8});
}

}  // namespace

// NOLINTNEXTLINE(readability-function-size): a table.
const std::vector<TransposeStep>& ladder() {
  static const std::vector<TransposeStep> steps{
      {.variant = {.id = "cpu-loops",
                   .role = Role::Cpu,
                   .name = QT_TRANSLATE_NOOP("Experiments", "CPU, two loops"),
                   .idea = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "The definition, written out: one core, one element at a time"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "Reads run along a row, but each write lands on another cache line."),
                   .source = ":/experiments/transpose/host/loops.cpp"},
       .onCpu = twoLoops},
      {.variant = {.id = "cpu-threads",
                   .role = Role::Cpu,
                   .name = QT_TRANSLATE_NOOP("Experiments", "CPU, blocks and threads"),
                   .idea = QT_TRANSLATE_NOOP("Experiments",
                                             "Move blocks that fit the cache, on every core"),
                   .why =
                       QT_TRANSLATE_NOOP("Experiments",
                                         "Each cache line is used in full before it is evicted, "
                                         "and several cores draw more memory bandwidth than one."),
                   .source = ":/experiments/transpose/host/threads.cpp",
                   .previous = "cpu-loops",
                   .threaded = true},
       .onCpu = threadedBlocks},
      {.variant = {.id = "one-row-launch",
                   .role = Role::Mistake,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Mistake: one-row launch"),
                   .idea = QT_TRANSLATE_NOOP("Experiments",
                                             "A correct kernel, launched in one dimension"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "In a one-dimensional launch y is 0 in every thread, so only the first row "
                       "is moved. The rest of the output keeps whatever it held before."),
                   .source = ":/experiments/transpose/kernels/naive.cu"},
       .onGpu = oneRowLaunch},
      {.variant = {.id = "naive",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "One thread per element"),
                   .idea =
                       QT_TRANSLATE_NOOP("Experiments", "The two loops become a grid of threads"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "A warp's reads are coalesced into a few 32-byte sectors, but its writes "
                       "are a row apart and each touches a sector of its own."),
                   .source = ":/experiments/transpose/kernels/naive.cu",
                   .metric = Metric::SectorsPerWrite},
       .onGpu = threadPerCell},
      {.variant =
           {.id = "shared-tile",
            .role = Role::Kernel,
            .name = QT_TRANSLATE_NOOP("Experiments", "Shared tile"),
            .idea = QT_TRANSLATE_NOOP(
                "Experiments", "Turn each tile in shared memory, so that writes are coalesced too"),
            .why = QT_TRANSLATE_NOOP(
                "Experiments",
                "A warp now writes 32 neighbouring elements: 4 sectors instead of 32. But it "
                "reads a column of the tile, which lies in a single bank."),
            .source = ":/experiments/transpose/kernels/shared_tile.cu",
            .previous = "naive",
            .metric = Metric::SectorsPerWrite},
       .onGpu = tiles},
      {.variant = {.id = "padded-tile",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Padded tile"),
                   .idea = QT_TRANSLATE_NOOP("Experiments",
                                             "One spare column removes the bank conflict"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "With 33 elements to a row, a column of the tile lies in 32 "
                       "different banks, and is read in one pass instead of 32."),
                   .source = ":/experiments/transpose/kernels/padded_tile.cu",
                   .previous = "shared-tile",
                   .metric = Metric::PassesPerRead},
       .onGpu = tiles},
      {.variant = {.id = "tuned",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Tuned 64×64 tile"),
                   .idea = QT_TRANSLATE_NOOP("Experiments",
                                             "Larger tiles, taken in the order of the output"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "Each thread has eight loads in flight instead of four, and blocks that run "
                       "together write to the same rows of the output."),
                   .source = ":/experiments/transpose/kernels/tuned.cu",
                   .previous = "padded-tile",
                   .metric = Metric::LoadsPerWarp,
                   .traceAt = {{"width", "64"}, {"height", "64"}}},
       .onGpu = tilesDownColumns},
      {.variant = {.id = "aligned-writes",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Aligned writes"),
                   .idea = QT_TRANSLATE_NOOP("Experiments",
                                             "Cut each row of the output where a sector begins"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "If the height is not a multiple of 8, neighbouring blocks would each write "
                       "part of a sector. Shifting the cut lets them write whole ones; at other "
                       "heights nothing changes."),
                   .source = ":/experiments/transpose/kernels/aligned_writes.cu",
                   .previous = "tuned",
                   .advanced = true,
                   .metric = Metric::SectorsPerWrite,
                   .traceAt = {{"width", "64"}, {"height", "64"}}},
       .onGpu = shiftedTiles},

      {.variant =
           {.id = "cublas",
            .role = Role::Library,
            .name = QT_TRANSLATE_NOOP("Experiments", "cuBLAS geam"),
            .idea = QT_TRANSLATE_NOOP("Experiments", "Call NVIDIA's library"),
            .why = QT_TRANSLATE_NOOP(
                "Experiments",
                "The library meets the same limit as our kernels: the bandwidth of global memory."),
            .source = ":/experiments/transpose/host/cublas.cpp"},
       .onGpu = cublas},
      {.variant = {.id = "copy",
                   .role = Role::Ceiling,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Plain copy (the limit)"),
                   .idea = QT_TRANSLATE_NOOP("Experiments",
                                             "Move the same bytes without transposing them"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "A transpose has to read and write every byte once, so on a large matrix a "
                       "plain copy shows the best that it can hope for."),
                   .source = ":/experiments/transpose/host/copy.cpp"},
       .onGpu = plainCopy},
  };
  return steps;
}

}  // namespace gpulab::transpose
