#include "gpu/experiments/workgroup/ladder.h"

#include "gpu/experiments/workgroup/groups.h"

namespace gpulab::workgroup {
namespace {

// The kernel prints only in the run that is verified, since printing takes time.
void sumInGroups(const GpuJob& job, const Launch& launch, qint64 done, int count) {
  const DeviceData& data = job.data;
  data.device.launch({job.source, "sum"}, launch,
                     {Pointer{data.inputs[0].buffer, sizeof(int) * done}, count, data.output,
                      data.inputs[1], int{data.verifying && done == 0}});
}

Launch groupsOf(int size, int count) {
  return {{blocksToCover(count, size)}, {size}, size * int{sizeof(int)}};
}

// The driver's group size is not known before the launch, so reserve local memory for the largest.
Execution driverChoice(const GpuJob& job) {
  const int room = job.data.device.info().largestGroup * int{sizeof(int)};
  sumInGroups(job, {{job.count}, {Launch::driverChooses}, room}, 0, job.count);
  if (!job.data.verifying) return {};
  int size = 0;
  job.data.inputs[1].buffer->read(0, std::as_writable_bytes(std::span(&size, 1)));
  return {.launch = groupsOf(std::max(size, 1), job.count)};
}

Execution fixedGroups(const GpuJob& job, int size) {
  const qint64 groups = qint64{job.data.device.info().computeUnits} << 20;
  inLaunches(job.data, job.count, size * groups, job.stop,
             [&](qint64 done, int count) { sumInGroups(job, groupsOf(size, count), done, count); });
  return {.launch = groupsOf(size, job.count)};
}

Execution dividingGroups(const GpuJob& job) {
  return fixedGroups(job, largestDivisor(job.count, job.capacity));
}

Execution paddedGroups(const GpuJob& job) { return fixedGroups(job, job.capacity); }

Execution gridStride(const GpuJob& job) {
  const DeviceData& data = job.data;
  const DeviceInfo& device = data.device.info();
  // OpenCL does not report how many threads a compute unit holds, so assume 2,048.
  const int perUnit = device.threadsPerUnit > 0 ? Occupancy(job.capacity, device).groupsPerUnit
                                                : std::clamp(2048 / job.capacity, 1, 32);
  const int groups = std::min(blocksToCover(blocksToCover(job.count, 4), job.capacity),
                              perUnit * device.computeUnits);
  const Launch launch{{groups}, {job.capacity}, job.capacity * int{sizeof(qint64)}};
  data.device.launch({job.source, "sum"}, launch, {data.inputs[0], job.count, data.output});
  return {.launch = launch};
}

Execution shortBlocks(const GpuJob& job) {
  const DeviceData& data = job.data;
  const Launch launch{{blocksToCover(job.count, 32 * job.capacity)},
                      {job.capacity},
                      job.capacity * int{sizeof(qint64)}};
  data.device.launch({job.source, "sum"}, launch, {data.inputs[0], job.count, data.output});
  return {.launch = launch};
}

}  // namespace

// NOLINTNEXTLINE(readability-function-size): a table.
const std::vector<WorkgroupStep>& ladder() {
  static const std::vector<WorkgroupStep> steps{
      {.variant = {.id = "cpu-serial",
                   .role = Role::Cpu,
                   .name = QT_TRANSLATE_NOOP("Experiments", "CPU, one loop"),
                   .idea = QT_TRANSLATE_NOOP("Experiments",
                                             "Add the items one after another, on one core"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "Each item is read once and added once, so the speed is that of memory."),
                   .source = ":/experiments/workgroup/host/serial.cpp"},
       .onCpu = serialSum},
      {.variant = {.id = "cpu-threads",
                   .role = Role::Cpu,
                   .name = QT_TRANSLATE_NOOP("Experiments", "CPU, threads"),
                   .idea = QT_TRANSLATE_NOOP("Experiments", "Each core adds its own part"),
                   .why = QT_TRANSLATE_NOOP("Experiments",
                                            "Several cores draw more memory bandwidth than one."),
                   .source = ":/experiments/workgroup/host/threads.cpp",
                   .previous = "cpu-serial",
                   .threaded = true},
       .onCpu = threadedSum},
      {.variant = {.id = "driver-choice",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "The driver chooses"),
                   .idea = QT_TRANSLATE_NOOP(
                       "Experiments", "Give OpenCL no group size, and ask the kernel what it got"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "In OpenCL 1.2 the size must divide the number of items, so a large prime "
                       "gets groups of one. A scalar argument only goes in: the size comes back "
                       "through a buffer, and through printf, which was once an AMD extension."),
                   .source = ":/experiments/workgroup/kernels/group_sum.cl",
                   .slowAbove = 1 << 24,
                   .threaded = true,
                   .prints = true,
                   .metric = Metric::Launch},
       .onGpu = driverChoice},
      {.variant = {.id = "largest-divisor",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Largest divisor"),
                   .idea = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "Share the items equally among the fewest groups that can hold them"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "The size is the largest divisor of the number of items, up to the "
                       "capacity. It leaps about as that number changes, and a group of one leaves "
                       "31 of a warp's 32 lanes idle."),
                   .source = ":/experiments/workgroup/kernels/group_sum.cu",
                   .prints = true,
                   .metric = Metric::Launch},
       .onGpu = dividingGroups},
      {.variant = {.id = "padded",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Round up and guard"),
                   .idea = QT_TRANSLATE_NOOP(
                       "Experiments", "Launch full groups, and let the spare threads add zero"),
                   .why = QT_TRANSLATE_NOOP("Experiments",
                                            "If the capacity is a multiple of 32, only the last "
                                            "group has idle lanes, whatever the number of items."),
                   .source = ":/experiments/workgroup/kernels/padded.cu",
                   .previous = "largest-divisor",
                   .prints = true,
                   .metric = Metric::Launch},
       .onGpu = paddedGroups},
      {.variant = {.id = "grid-stride",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Grid stride, wide loads"),
                   .idea = QT_TRANSLATE_NOOP(
                       "Experiments", "Launch one full wave, and let each thread add many items"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "Barriers and atomics happen once for thousands of items, and each load "
                       "brings four, so only memory sets the speed."),
                   .source = ":/experiments/workgroup/kernels/grid_stride.cu",
                   .previous = "padded",
                   .metric = Metric::Launch},
       .onGpu = gridStride},
      {.variant = {.id = "short-blocks",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Many short blocks"),
                   .idea = QT_TRANSLATE_NOOP("Experiments",
                                             "Give each block one short stretch, in order"),
                   .why =
                       QT_TRANSLATE_NOOP("Experiments",
                                         "Blocks that run together read neighbouring memory, and a "
                                         "multiprocessor that is faster simply takes more blocks."),
                   .source = ":/experiments/workgroup/kernels/short_blocks.cu",
                   .previous = "grid-stride",
                   .advanced = true,
                   .metric = Metric::Launch},
       .onGpu = shortBlocks},

      {.variant = {.id = "copy",
                   .role = Role::Ceiling,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Plain copy (the limit)"),
                   .idea =
                       QT_TRANSLATE_NOOP("Experiments", "Move as many bytes without adding them"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "Reading and writing half of the items moves as many bytes as reading them "
                       "all. A sum can come out a little ahead, since memory need not switch "
                       "between reads and writes."),
                   .source = ":/experiments/workgroup/host/copy.cpp"},
       .onGpu = plainCopy},
  };
  return steps;
}

}  // namespace gpulab::workgroup
