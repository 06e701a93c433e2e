#include "gpu/experiments/histogram/ladder.h"

#include "gpu/required.h"

namespace gpulab::histogram {
namespace {

Execution start(const GpuJob& job, const Launch& launch, qint64 first, int count) {
  const DeviceData& data = job.data;
  data.device.launch(
      {job.source, "histogram"}, launch,
      {Pointer{data.inputs[0].buffer, static_cast<std::size_t>(first)}, count, data.output});
  return {.launch = launch};
}

// Atomics on one address serialise, and can be slow enough to trip the display's watchdog, so the
// job is split into several launches.
Execution threadPerByte(const GpuJob& job) {
  std::optional<Execution> first;
  inLaunches(job.data, job.count, 1 << 26, job.stop, [&](qint64 done, int count) {
    const Execution execution = start(job, {{blocksToCover(count, 256)}, {256}}, done, count);
    if (!first) first = execution;
  });
  return required(first);
}

// Each block ends with 256 global atomics, so there are no more blocks than fill the GPU once.
Execution oneWave(const GpuJob& job, int threads) {
  const int most = 2048 / threads * job.data.device.info().computeUnits;
  return start(job, {{std::min(most, blocksToCover(job.count, 16 * threads))}, {threads}}, 0,
               job.count);
}

Execution smallBlocks(const GpuJob& job) { return oneWave(job, 256); }
Execution largeBlocks(const GpuJob& job) { return oneWave(job, 1024); }

}  // namespace

// NOLINTNEXTLINE(readability-function-size): a table.
const std::vector<HistogramStep>& ladder() {
  static const std::vector<HistogramStep> steps{
      {.variant = {.id = "cpu-serial",
                   .role = Role::Cpu,
                   .name = QT_TRANSLATE_NOOP("Experiments", "CPU, one loop"),
                   .idea = QT_TRANSLATE_NOOP("Experiments", "Count each byte in turn, on one core"),
                   .why = QT_TRANSLATE_NOOP("Experiments",
                                            "With one thread nothing can collide, but a run of "
                                            "equal bytes waits for the same counter."),
                   .source = ":/experiments/histogram/host/serial.cpp"},
       .onCpu = oneLoop},
      {.variant = {.id = "cpu-threads",
                   .role = Role::Cpu,
                   .name = QT_TRANSLATE_NOOP("Experiments", "CPU, private bins"),
                   .idea = QT_TRANSLATE_NOOP("Experiments",
                                             "Every core counts its own part in bins of its own"),
                   .why = QT_TRANSLATE_NOOP("Experiments",
                                            "The cores meet only at the end, to add their bins. "
                                            "Four sets each keep equal bytes from waiting."),
                   .source = ":/experiments/histogram/host/threads.cpp",
                   .previous = "cpu-serial",
                   .threaded = true},
       .onCpu = privateBins},
      {.variant = {.id = "lost-counts",
                   .role = Role::Mistake,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Mistake: no atomics"),
                   .idea =
                       QT_TRANSLATE_NOOP("Experiments", "Each thread adds 1 to its bin with ++"),
                   .why =
                       QT_TRANSLATE_NOOP("Experiments",
                                         "Many threads read the same old count and all write back "
                                         "the same new one, so most bytes are never counted."),
                   .source = ":/experiments/histogram/kernels/lost_counts.cu"},
       .onGpu = threadPerByte},
      {.variant = {.id = "global-atomics",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Global atomics"),
                   .idea = QT_TRANSLATE_NOOP("Experiments",
                                             "A thread for each byte, and atomicAdd for its bin"),
                   .why =
                       QT_TRANSLATE_NOOP("Experiments",
                                         "No count is lost, but the whole GPU queues at 256 "
                                         "addresses, and at fewer still when the data are skewed."),
                   .source = ":/experiments/histogram/kernels/global_atomics.cu"},
       .onGpu = threadPerByte},
      {.variant = {.id = "shared-bins",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Bins for each block"),
                   .idea = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "A block counts in shared memory, and adds its bins to the result once"),
                   .why = QT_TRANSLATE_NOOP("Experiments",
                                            "Only the threads of one block compete, and they do so "
                                            "in memory that lies on their own multiprocessor."),
                   .source = ":/experiments/histogram/kernels/shared_bins.cu",
                   .previous = "global-atomics"},
       .onGpu = smallBlocks},
      {.variant =
           {.id = "wide-loads",
            .role = Role::Kernel,
            .name = QT_TRANSLATE_NOOP("Experiments", "Wide loads"),
            .idea = QT_TRANSLATE_NOOP("Experiments", "Each load brings 16 bytes"),
            .why = QT_TRANSLATE_NOOP(
                "Experiments",
                "A warp that loads single bytes gets only 32 for each wait. Now it gets 512."),
            .source = ":/experiments/histogram/kernels/wide_loads.cu",
            .previous = "shared-bins",
            .metric = Metric::GlobalLoads},
       .onGpu = smallBlocks},
      {.variant = {.id = "lane-bins",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Bins for each lane"),
                   .idea = QT_TRANSLATE_NOOP(
                       "Experiments", "Each lane counts in a copy that lies in its own bank"),
                   .why = QT_TRANSLATE_NOOP("Experiments",
                                            "The lanes of a warp never meet at a bin or in a bank, "
                                            "so every atomic takes one pass, whatever the data."),
                   .source = ":/experiments/histogram/kernels/lane_bins.cu",
                   .previous = "wide-loads"},
       .onGpu = largeBlocks},
      {.variant = {.id = "cub",
                   .role = Role::Library,
                   .name = QT_TRANSLATE_NOOP("Experiments", "CUB"),
                   .idea = QT_TRANSLATE_NOOP("Experiments",
                                             "Call NVIDIA's library of parallel algorithms"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "CUB comes with CUDA, and is tuned for each generation of GPU."),
                   .source = ":/experiments/histogram/host/cub.cpp",
                   .library = "CUB"},
       .onGpu = cub},
  };
  return steps;
}

}  // namespace gpulab::histogram
