#include "gpu/experiments/matmul/ladder.h"

namespace gpulab::matmul {
namespace {

// Each block covers `rows` × `columns` cells of C, as the constants in its kernel say.
Execution launch(const GpuJob& job, int rows, int columns, Dim3 block,
                 const QString& definition = {}) {
  const Launch shape{{blocksToCover(job.n, columns), blocksToCover(job.m, rows)}, block};
  job.device.launch({job.source, "matmul", definition}, shape,
                    {job.a, job.b, job.c, job.m, job.n, job.k});
  return {.launch = shape};
}

Execution threadPerCell(const GpuJob& job) {
  return launch(job, job.tile, job.tile, {job.tile, job.tile});
}

Execution sharedTiles(const GpuJob& job) {
  return launch(job, job.tile, job.tile, {job.tile, job.tile}, QString("TILE=%1").arg(job.tile));
}

Execution registerTiles(const GpuJob& job) { return launch(job, 64, 128, {128}); }
Execution tensorCores(const GpuJob& job) { return launch(job, 128, 128, {128}); }

}  // namespace

// NOLINTNEXTLINE(readability-function-size): a table.
const std::vector<MatmulStep>& ladder() {
  constexpr auto hopper = ":/experiments/matmul/kernels/hopper.cuh";
  constexpr auto rule = ":/experiments/matmul/host/plan.cpp";
  static const Parameters oneLargeTile{{"m", "64"}, {"n", "128"}, {"k", "32"}};
  static const std::vector<MatmulStep> steps{
      {.variant = {.id = "cpu-loops",
                   .role = Role::Cpu,
                   .name = QT_TRANSLATE_NOOP("Experiments", "CPU, three loops"),
                   .idea = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "The definition, written out: one core, one element at a time"),
                   .why = QT_TRANSLATE_NOOP("Experiments",
                                            "The inner loop walks down a column of B, so it uses "
                                            "one float from each cache line that it fetches."),
                   .source = ":/experiments/matmul/host/loops.cpp",
                   .slowAbove = 8e9},
       .onCpu = threeLoops},
      {.variant = {.id = "cpu-threads",
                   .role = Role::Cpu,
                   .name = QT_TRANSLATE_NOOP("Experiments", "CPU, blocks and threads"),
                   .idea = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "Walk along rows, in blocks that fit the cache, on every core"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "Whole cache lines are used, the inner loop becomes vector instructions, "
                       "and each core takes its own band of rows."),
                   .source = ":/experiments/matmul/host/threads.cpp",
                   .previous = "cpu-loops",
                   .slowAbove = 5e11,
                   .threaded = true},
       .onCpu = threadedBlocks},
      {.variant = {.id = "cpu-blas",
                   .role = Role::Cpu,
                   .name = QT_TRANSLATE_NOOP("Experiments", "CPU, OpenBLAS"),
                   .idea = QT_TRANSLATE_NOOP("Experiments",
                                             "Call a tuned library: the fair opponent for a GPU"),
                   .why = QT_TRANSLATE_NOOP("Experiments",
                                            "OpenBLAS repacks the matrices for the cache and keeps "
                                            "a tile of C in vector registers."),
                   .source = ":/experiments/matmul/host/openblas.cpp",
                   .slowAbove = 1.5e12,
                   .threaded = true},
       .onCpu = openBlas},
      {.variant = {.id = "naive",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "One thread per element"),
                   .idea = QT_TRANSLATE_NOOP("Experiments",
                                             "The two outer loops become a grid of threads"),
                   .why =
                       QT_TRANSLATE_NOOP("Experiments",
                                         "Thousands of elements are computed at once, but every "
                                         "multiply-add still needs two loads from global memory."),
                   .source = ":/experiments/matmul/kernels/naive.cu"},
       .onGpu = threadPerCell},
      {.variant = {.id = "tiled",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Shared-memory tiles"),
                   .idea = QT_TRANSLATE_NOOP(
                       "Experiments", "A block loads each tile once, and all its threads reuse it"),
                   .why =
                       QT_TRANSLATE_NOOP("Experiments",
                                         "With 16×16 tiles, each value from global memory serves "
                                         "16 threads, so there are 16 times fewer global loads."),
                   .source = ":/experiments/matmul/kernels/tiled.cu",
                   .previous = "naive",
                   .metric = Metric::GlobalLoads},
       .onGpu = sharedTiles},
      {.variant = {.id = "register-tiles",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Register tiles"),
                   .idea = QT_TRANSLATE_NOOP("Experiments",
                                             "Each thread computes 8×8 elements in its registers"),
                   .why = QT_TRANSLATE_NOOP("Experiments",
                                            "Shared memory was the limit: two reads for each "
                                            "multiply-add. Now 16 reads feed 64 of them."),
                   .source = ":/experiments/matmul/kernels/register_tiles.cu",
                   .previous = "tiled",
                   .metric = Metric::SharedReads,
                   .traceAt = oneLargeTile},
       .onGpu = registerTiles},
      {.variant = {.id = "wide-loads",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Wide loads"),
                   .idea = QT_TRANSLATE_NOOP("Experiments", "Each load moves four floats at once"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "A quarter as many load instructions leaves more turns for arithmetic. In "
                       "global memory this works only when the row length is a multiple of four."),
                   .source = ":/experiments/matmul/kernels/wide_loads.cu",
                   .previous = "register-tiles",
                   .metric = Metric::SharedReads,
                   .traceAt = oneLargeTile},
       .onGpu = registerTiles},
      {.variant = {.id = "double-buffered",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Double buffering"),
                   .idea = QT_TRANSLATE_NOOP("Experiments",
                                             "Fetch the next tile while multiplying this one"),
                   .why =
                       QT_TRANSLATE_NOOP("Experiments",
                                         "The wait for global memory hides behind arithmetic, and "
                                         "with two sets of tiles one barrier a step is enough."),
                   .source = ":/experiments/matmul/kernels/double_buffered.cu",
                   .previous = "wide-loads",
                   .metric = Metric::Barriers,
                   .traceAt = oneLargeTile},
       .onGpu = registerTiles},
      {.variant = {.id = "async-copies",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Asynchronous copies"),
                   .idea = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "Copy tiles straight to shared memory, and read operands one step ahead"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "The tiles no longer pass through registers. Those now hold the next "
                       "operands, so the arithmetic waits for no load. A card before compute "
                       "capability 8.0 has no such copy, and only reads ahead."),
                   .source = ":/experiments/matmul/kernels/async_copies.cu",
                   .previous = "double-buffered",
                   .advanced = true,
                   .traceAt = oneLargeTile},
       .onGpu = registerTiles},
      {.variant = {.id = "fitted-tiles",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Tiles to fit the shape"),
                   .idea = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "A rule chooses the tile from the shape and the number of multiprocessors"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "Large tiles reuse the most, but a small product has too few of them to go "
                       "round. Smaller ones give every multiprocessor work."),
                   .source = ":/experiments/matmul/kernels/any_shape.cu",
                   .previous = "async-copies",
                   .advanced = true,
                   .header = rule,
                   .metric = Metric::Launch,
                   .traceAt = oneLargeTile},
       .onGpu = fittedTiles},
      {.variant = {.id = "split-k",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Split k"),
                   .idea = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "Several blocks share a tile, each with its own stretch of k"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "A deep product with a small result has few tiles of any size. Cutting them "
                       "along k fills the GPU, for the price of a launch that adds the parts."),
                   .source = ":/experiments/matmul/kernels/any_shape.cu",
                   .previous = "fitted-tiles",
                   .advanced = true,
                   .header = rule,
                   .metric = Metric::Launch,
                   .traceAt = oneLargeTile},
       .onGpu = splitAlongK},
      {.variant = {.id = "last-wave",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "A full last wave"),
                   .idea = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "Only the tiles that are left over after the full waves are cut"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "With 288 tiles on 132 multiprocessors, most would idle through a third "
                       "wave. Cutting those 24 tiles shares that wave among all."),
                   .source = ":/experiments/matmul/kernels/any_shape.cu",
                   .previous = "split-k",
                   .advanced = true,
                   .header = rule,
                   .metric = Metric::Launch,
                   .traceAt = oneLargeTile},
       .onGpu = fullLastWave},
      {.variant = {.id = "tensor-bf16",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Tensor cores, BF16"),
                   .idea = QT_TRANSLATE_NOOP("Experiments",
                                             "A warp multiplies 16×16 pieces on the tensor cores"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "One instruction does thousands of multiply-adds. The price is precision: "
                       "inputs keep 8 significant bits instead of 24."),
                   .source = ":/experiments/matmul/kernels/tensor_bf16.cu",
                   .previous = "double-buffered",
                   .reducedPrecision = "BF16",
                   .advanced = true,
                   .capability = 80,
                   .tensorCores = true,
                   .traceAt = oneLargeTile},
       .onGpu = tensorCores},
      {.variant = {.id = "wgmma",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Copy engine and wgmma"),
                   .idea = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "A copy engine brings the tiles, and four warps multiply as one"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "No thread loads an input or works out its address. The inputs are rounded "
                       "to BF16 beforehand, with B transposed, which also halves the traffic."),
                   .source = ":/experiments/matmul/kernels/wgmma.cu",
                   .previous = "tensor-bf16",
                   .reducedPrecision = "BF16",
                   .advanced = true,
                   .capability = 90,
                   .onlyThatCapability = true,
                   .tensorCores = true,
                   .header = hopper},
       .onGpu = blockPerTile},
      {.variant =
           {.id = "producer",
            .role = Role::Kernel,
            .name = QT_TRANSLATE_NOOP("Experiments", "Producer and consumers"),
            .idea = QT_TRANSLATE_NOOP("Experiments",
                                      "One thread only fetches, and the others only multiply"),
            .why = QT_TRANSLATE_NOOP(
                "Experiments",
                "No barrier stops the whole block, and the next product starts before the last has "
                "ended. Blocks stay for many tiles, taken in an order that suits the L2 cache."),
            .source = ":/experiments/matmul/kernels/producer.cu",
            .previous = "wgmma",
            .reducedPrecision = "BF16",
            .advanced = true,
            .capability = 90,
            .onlyThatCapability = true,
            .tensorCores = true,
            .header = hopper},
       .onGpu = persistentBlocks},
      {.variant = {.id = "async-stores",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Asynchronous stores"),
                   .idea =
                       QT_TRANSLATE_NOOP("Experiments", "The copy engine also writes the results"),
                   .why =
                       QT_TRANSLATE_NOOP("Experiments",
                                         "The tensor cores stand still while a tile of C is "
                                         "stored. Handing it to the engine shortens that pause."),
                   .source = ":/experiments/matmul/kernels/async_stores.cu",
                   .previous = "producer",
                   .reducedPrecision = "BF16",
                   .advanced = true,
                   .capability = 90,
                   .onlyThatCapability = true,
                   .tensorCores = true,
                   .header = hopper},
       .onGpu = withAsyncStores},
      {.variant =
           {.id = "fitted-bf16",
            .role = Role::Kernel,
            .name = QT_TRANSLATE_NOOP("Experiments", "BF16 for any shape"),
            .idea = QT_TRANSLATE_NOOP(
                "Experiments",
                "The same rule chooses tiles and cuts, and pairs of blocks can share a fetch"),
            .why =
                QT_TRANSLATE_NOOP("Experiments",
                                  "Tensor cores finish a tile so soon that idle multiprocessors "
                                  "cost even more here, and so does fetching the same tile twice."),
            .source = ":/experiments/matmul/kernels/any_shape_bf16.cu",
            .previous = "async-stores",
            .reducedPrecision = "BF16",
            .advanced = true,
            .capability = 90,
            .onlyThatCapability = true,
            .tensorCores = true,
            .header = hopper,
            .metric = Metric::Launch},
       .onGpu = fittedBf16},
      {.variant = {.id = "split-tf32",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "FP32 on tensor cores"),
                   .idea = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "Split each float in two, and add three tensor-core products"),
                   .why = QT_TRANSLATE_NOOP("Experiments",
                                            "Tensor cores are so much faster that three products, "
                                            "and the splitting, take less time than one in FP32."),
                   .source = ":/experiments/matmul/kernels/split_tf32.cu",
                   .previous = "async-copies",
                   .advanced = true,
                   .capability = 90,
                   .onlyThatCapability = true,
                   .tensorCores = true,
                   .header = hopper},
       .onGpu = splitThenMultiply},

      {.variant = {.id = "cublas",
                   .role = Role::Library,
                   .name = QT_TRANSLATE_NOOP("Experiments", "cuBLAS"),
                   .idea = QT_TRANSLATE_NOOP("Experiments", "Call NVIDIA's library, in full FP32"),
                   .why = QT_TRANSLATE_NOOP("Experiments",
                                            "cuBLAS uses the same ideas, and picks from many "
                                            "kernels the one tuned for this size and this GPU."),
                   .source = ":/experiments/matmul/host/cublas.cpp"},
       .onGpu = cublas},
      {.variant =
           {.id = "cublas-bf16",
            .role = Role::Library,
            .name = QT_TRANSLATE_NOOP("Experiments", "cuBLAS, BF16"),
            .idea = QT_TRANSLATE_NOOP("Experiments", "Call NVIDIA's library, on the tensor cores"),
            .why = QT_TRANSLATE_NOOP(
                "Experiments",
                "It gets the same BF16 inputs as our wgmma kernels, so it is their fair opponent."),
            .source = ":/experiments/matmul/host/cublas_bf16.cpp",
            .reducedPrecision = "BF16",
            .advanced = true,
            .capability = 80,
            .tensorCores = true},
       .onGpu = cublasBf16},

  };
  return steps;
}

}  // namespace gpulab::matmul
