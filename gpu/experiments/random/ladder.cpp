#include "gpu/experiments/random/ladder.h"

#include <bit>

namespace gpulab::random {
namespace {

// The kernel moves the state on, so each run starts from a fresh copy.
Execution oneThread(const GpuJob& job) {
  const DeviceData& data = job.data;
  data.device.copy(data.inputs[1], data.inputs[0], sizeof(Generator));
  inLaunches(data, job.order.count, 1 << 19, job.stop, [&](qint64 done, int count) {
    data.device.launch(
        {job.source, "draws"}, {},
        {data.inputs[0], Pointer{data.output.buffer, sizeof(int) * done}, count, job.order.limit});
  });
  return {.launch = Launch{}};
}

Execution streamPerThread(const GpuJob& job) {
  const auto& [seed, limit, count, skip] = job.order;
  const int dropped = static_cast<int>(skip % warpShare);
  const int warps = blocksToCover(dropped + count, warpShare);
  const int warpsPerBlock = std::min(warps, 4);
  const Launch launch{{blocksToCover(warps, warpsPerBlock)}, {32 * warpsPerBlock}};
  job.data.device.launch({job.source, "draws"}, launch,
                         {firstStreamOf(job.order), dropped, job.data.output, count, limit});
  return {.launch = launch};
}

// Each warp draws `share` values. A power of two keeps the number of jumps to its start small.
Execution jumpAhead(const GpuJob& job) {
  const DeviceData& data = job.data;
  const unsigned evenShare = job.order.count / (16 * data.device.info().computeUnits);
  const int share = static_cast<int>(std::clamp(std::bit_ceil(evenShare), 512U, 131072U));
  const Launch launch{{blocksToCover(job.order.count, share)}, {32}};
  data.device.launch(
      {job.source, "draws"}, launch,
      {data.inputs[0], data.inputs[1], share, data.output, job.order.count, job.order.limit});
  return {.launch = launch};
}

}  // namespace

// NOLINTNEXTLINE(readability-function-size): a table.
const std::vector<RandomStep>& ladder() {
  static const std::vector<RandomStep> steps{
      {.variant = {.id = "cpu-serial",
                   .role = Role::Cpu,
                   .name = QT_TRANSLATE_NOOP("Experiments", "CPU, one loop"),
                   .idea = QT_TRANSLATE_NOOP(
                       "Experiments", "GAP's generator: each value is the sum of two earlier ones"),
                   .why = QT_TRANSLATE_NOOP("Experiments",
                                            "A draw is one addition, but it needs the draws before "
                                            "it, so the job looks serial."),
                   .source = ":/experiments/random/host/serial.cpp"},
       .onCpu = serialDraws},
      {.variant = {.id = "cpu-threads",
                   .role = Role::Cpu,
                   .name = QT_TRANSLATE_NOOP("Experiments", "CPU, jumps and threads"),
                   .idea = QT_TRANSLATE_NOOP(
                       "Experiments", "Each core jumps ahead to its own part of the sequence"),
                   .why = QT_TRANSLATE_NOOP("Experiments",
                                            "The generator is linear, so a jump of n draws takes "
                                            "about log n products of polynomials."),
                   .source = ":/experiments/random/host/threads.cpp",
                   .previous = "cpu-serial",
                   .threaded = true},
       .onCpu = threadedDraws},
      {.variant = {.id = "one-thread",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "One thread"),
                   .idea = QT_TRANSLATE_NOOP("Experiments",
                                             "The CPU's loop, moved to the GPU as it is"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "One GPU thread is far slower than one CPU core. A GPU is fast only when "
                       "many thousands of threads share the work."),
                   .source = ":/experiments/random/kernels/one_thread.cu",
                   .slowAbove = 2e7,
                   .metric = Metric::Launch},
       .onGpu = oneThread},
      {.variant = {.id = "stuck-index",
                   .role = Role::Mistake,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Mistake: stuck index"),
                   .idea = QT_TRANSLATE_NOOP("Experiments", "The position is passed by value"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "Each draw moves only its own copy of p, so the same word is added again "
                       "and again. The output is an arithmetic progression."),
                   .source = ":/experiments/random/kernels/stuck_index.cu",
                   .previous = "one-thread",
                   .slowAbove = 2e7},
       .onGpu = oneThread},
      {.variant = {.id = "streams",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "A stream per thread"),
                   .idea = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "Every thread runs a generator of its own, from its own seed"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "No thread needs another's values, and its 55 words fit in registers. The "
                       "price is a sequence that differs from GAP's."),
                   .source = ":/experiments/random/kernels/streams.cu",
                   .previous = "one-thread",
                   .metric = Metric::Launch},
       .onGpu = streamPerThread},
      {.variant = {.id = "same-seed",
                   .role = Role::Mistake,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Mistake: same seed"),
                   .idea =
                       QT_TRANSLATE_NOOP("Experiments", "Every thread starts from the same seed"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "All threads then draw the same 451 values, so each value appears 32 times "
                       "in a row, and every warp repeats the first."),
                   .source = ":/experiments/random/kernels/same_seed.cu",
                   .previous = "streams"},
       .onGpu = streamPerThread},
      {.variant = {.id = "jump-ahead",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Jump ahead"),
                   .idea = QT_TRANSLATE_NOOP(
                       "Experiments", "Each warp jumps to its own part of GAP's one sequence"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "Powers of t carry a warp to any place in a few steps, and from there it "
                       "draws many values at a time. The output is GAP's, bit for bit."),
                   .source = ":/experiments/random/kernels/jump_ahead.cu",
                   .previous = "one-thread",
                   .metric = Metric::Launch},
       .onGpu = jumpAhead},
      {.variant = {.id = "curand",
                   .role = Role::Library,
                   .name = QT_TRANSLATE_NOOP("Experiments", "cuRAND Philox"),
                   .idea = QT_TRANSLATE_NOOP("Experiments", "Call NVIDIA's library"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "Philox computes each value from its place alone, so nothing is serial. The "
                       "limit is the bandwidth of global memory."),
                   .source = ":/experiments/random/host/curand.cpp",
                   .library = "cuRAND"},
       .onGpu = curand},
  };
  return steps;
}

}  // namespace gpulab::random
