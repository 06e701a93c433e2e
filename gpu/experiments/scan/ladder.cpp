#include "gpu/experiments/scan/ladder.h"

namespace gpulab::scan {
namespace {

// These must match the constants in the kernels.
constexpr int blockThreads = 256, onePassCells = 16384;

Execution oneBlock(const GpuJob& job) {
  const Launch launch{{1}, {blockThreads}};
  job.device.launch({job.source, "scan"}, launch, {job.in, job.out, job.count});
  return {.launch = launch};
}

// The launches write to the output and the scratch memory in turn, and end in the output.
Execution launchPerDistance(const GpuJob& job) {
  const Launch launch{{blocksToCover(job.count, blockThreads)}, {blockThreads}};
  const int launches = std::max<int>(1, std::bit_width(job.count - 1U));
  Pointer from = job.in;
  for (int done = 0; done < launches; ++done) {
    const Pointer to = (launches - done) % 2 == 1 ? job.out : job.scratch;
    job.device.launch({job.source, "scan"}, launch, {from, to, job.count, 1 << done});
    from = to;
  }
  return {.launch = launch};
}

// The block totals of one level are the next level's input. They are padded because OpenCL needs
// each level to start at a multiple of 512 bytes.
std::size_t totalsBytes(int blocks) { return std::size_t{512} * blocksToCover(blocks, 128); }

Execution levelsOfBlocks(const GpuJob& job) {
  const Launch launch{{blocksToCover(job.count, blockThreads)}, {blockThreads}};
  const Pointer totals = job.scratch;
  job.device.launch({job.source, "scan"}, launch, {job.in, job.out, job.count, totals});
  if (launch.grid.x == 1) return {.launch = launch};
  const Pointer sums{totals.buffer, totals.offset + totalsBytes(launch.grid.x)};
  const Pointer rest{totals.buffer, sums.offset + totalsBytes(launch.grid.x)};
  levelsOfBlocks({job.device, totals, sums, rest, launch.grid.x, job.source});
  job.device.launch({job.source, "addTotals"}, launch, {job.out, job.count, sums});
  return {.launch = launch};
}

Execution onePass(const GpuJob& job) {
  const Launch launch{{blocksToCover(job.count, onePassCells)}, {128}};
  job.scratch.buffer->fill({});
  job.device.launch({job.source, "scan"}, launch, {job.in, job.out, job.count, job.scratch});
  return {.launch = launch};
}

}  // namespace

std::size_t scratchBytesOf(const Variant& variant, int count) {
  if (variant.id == "doubling") return sizeof(int) * count;
  if (variant.id == "one-pass") return sizeof(qint64) * (1 + blocksToCover(count, onePassCells));
  // No later level has more totals than the first, and there are at most four.
  return variant.id == "block-totals" ? 8 * totalsBytes(blocksToCover(count, blockThreads)) : 0;
}

// NOLINTNEXTLINE(readability-function-size): a table.
const std::vector<ScanStep>& ladder() {
  static const std::vector<ScanStep> steps{
      {.variant = {.id = "cpu-serial",
                   .role = Role::Cpu,
                   .name = QT_TRANSLATE_NOOP("Experiments", "CPU, one loop"),
                   .idea = QT_TRANSLATE_NOOP("Experiments", "Carry a running sum, on one core"),
                   .why = QT_TRANSLATE_NOOP("Experiments",
                                            "One addition for each element is the least work there "
                                            "can be, but each waits for the one before."),
                   .source = ":/experiments/scan/host/serial.cpp"},
       .onCpu = runningSum},
      {.variant = {.id = "cpu-threads",
                   .role = Role::Cpu,
                   .name = QT_TRANSLATE_NOOP("Experiments", "CPU, two passes"),
                   .idea = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "Every core sums its parts, and then scans them from the sums before"),
                   .why = QT_TRANSLATE_NOOP("Experiments",
                                            "The input is read twice, but by all cores at once."),
                   .source = ":/experiments/scan/host/threads.cpp",
                   .previous = "cpu-serial",
                   .threaded = true},
       .onCpu = twoPasses},
      {.variant =
           {.id = "one-block",
            .role = Role::Kernel,
            .name = QT_TRANSLATE_NOOP("Experiments", "One block"),
            .idea = QT_TRANSLATE_NOOP(
                "Experiments",
                "Add at distances 1, 2, 4 and so on in shared memory, 256 elements at a time"),
            .why = QT_TRANSLATE_NOOP("Experiments",
                                     "256 sums take only 8 rounds. But barriers work only "
                                     "within a block, so one multiprocessor does it all."),
            .source = ":/experiments/scan/kernels/one_block.cu",
            .slowAbove = 3e8,
            .metric = Metric::Launch},
       .onGpu = oneBlock},
      {.variant = {.id = "doubling",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "A launch for each distance"),
                   .idea = QT_TRANSLATE_NOOP("Experiments",
                                             "The end of a launch is a barrier for the whole GPU"),
                   .why =
                       QT_TRANSLATE_NOOP("Experiments",
                                         "Every multiprocessor works, but a million elements are "
                                         "read and written 20 times over."),
                   .source = ":/experiments/scan/kernels/doubling.cu",
                   .previous = "one-block",
                   .metric = Metric::Launch},
       .onGpu = launchPerDistance},
      {.variant =
           {.id = "block-totals",
            .role = Role::Kernel,
            .name = QT_TRANSLATE_NOOP("Experiments", "Scan the totals"),
            .idea = QT_TRANSLATE_NOOP(
                "Experiments",
                "Blocks scan their own elements; their totals are scanned in turn, and added back"),
            .why = QT_TRANSLATE_NOOP(
                "Experiments",
                "The elements are read and written only twice, however many there are."),
            .source = ":/experiments/scan/kernels/block_totals.cu",
            .previous = "doubling",
            .metric = Metric::GlobalLoads},
       .onGpu = levelsOfBlocks},
      {.variant =
           {.id = "one-pass",
            .role = Role::Kernel,
            .name = QT_TRANSLATE_NOOP("Experiments", "One pass"),
            .idea = QT_TRANSLATE_NOOP(
                "Experiments", "Each block publishes its total, and looks back at those before it"),
            .why = QT_TRANSLATE_NOOP(
                "Experiments",
                "The elements wait in registers while the block finds what comes before them, "
                "so each is read once and written once."),
            .source = ":/experiments/scan/kernels/one_pass.cu",
            .previous = "block-totals",
            .metric = Metric::GlobalLoads},
       .onGpu = onePass},
      {.variant = {.id = "cub",
                   .role = Role::Library,
                   .name = QT_TRANSLATE_NOOP("Experiments", "CUB"),
                   .idea = QT_TRANSLATE_NOOP("Experiments",
                                             "Call NVIDIA's library of parallel algorithms"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "CUB comes with CUDA, and is tuned for each generation of GPU."),
                   .source = ":/experiments/scan/host/cub.cpp",
                   .library = "CUB"},
       .onGpu = cub},
      {.variant = {.id = "copy",
                   .role = Role::Ceiling,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Plain copy (the limit)"),
                   .idea = QT_TRANSLATE_NOOP("Experiments",
                                             "Read and write as many bytes, and compute nothing"),
                   .why = QT_TRANSLATE_NOOP("Experiments",
                                            "Every element must be read once and written once, so "
                                            "this is about as fast as any kernel can be."),
                   .source = ":/experiments/scan/host/copy.cpp"},
       .onGpu = plainCopy},
  };
  return steps;
}

}  // namespace gpulab::scan
