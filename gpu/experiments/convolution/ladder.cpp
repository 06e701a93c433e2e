#include "gpu/experiments/convolution/ladder.h"

namespace gpulab::convolution {
namespace {

Launch covering(const GpuJob& job, int columns, int rows, Dim3 block) {
  return {{blocksToCover(job.width, columns), blocksToCover(job.height, rows)}, block};
}

Execution threadPerPixel(const GpuJob& job) {
  const Launch launch = covering(job, 32, 8, {32, 8});
  job.device.launch({job.source, "convolve"}, launch,
                    {job.in, job.filterOnDevice, job.out, job.width, job.height});
  return {.launch = launch};
}

// In OpenCL, constant memory is a kind of parameter and not a variable.
Execution withConstantFilter(const GpuJob& job, const Launch& launch) {
  std::vector<Argument> arguments{job.in, job.out, job.width, job.height};
  if (job.device.info().kind == DeviceKind::OpenCl) arguments.emplace_back(job.filterOnDevice);
  const Constants filter{"filter",
                         {reinterpret_cast<const char*>(job.filter.data()), sizeof(Filter)}};
  job.device.launch({.source = job.source, .entry = "convolve", .constants = filter}, launch,
                    arguments);
  return {.launch = launch};
}

Execution constantFilter(const GpuJob& job) {
  return withConstantFilter(job, covering(job, 32, 8, {32, 8}));
}
Execution registerPatches(const GpuJob& job) {
  return withConstantFilter(job, covering(job, 128, 32, {32, 4}));
}

}  // namespace

// NOLINTNEXTLINE(readability-function-size): a table.
const std::vector<ConvolutionStep>& ladder() {
  static const std::vector<ConvolutionStep> steps{
      {.variant =
           {.id = "cpu-loops",
            .role = Role::Cpu,
            .name = QT_TRANSLATE_NOOP("Experiments", "CPU, four loops"),
            .idea = QT_TRANSLATE_NOOP(
                "Experiments", "The definition, written out: one core, one element at a time"),
            .why = QT_TRANSLATE_NOOP(
                "Experiments",
                "Each of the 25 products first asks whether its pixel lies inside the picture."),
            .source = ":/experiments/convolution/host/loops.cpp"},
       .onCpu = fourLoops},
      {.variant = {.id = "cpu-threads",
                   .role = Role::Cpu,
                   .name = QT_TRANSLATE_NOOP("Experiments", "CPU, rows and threads"),
                   .idea =
                       QT_TRANSLATE_NOOP("Experiments", "Add whole shifted rows, on every core"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "The inner loop has no test left, so it becomes vector instructions."),
                   .source = ":/experiments/convolution/host/threads.cpp",
                   .previous = "cpu-loops",
                   .threaded = true},
       .onCpu = threadedRows},
      {.variant = {.id = "naive",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "One thread per pixel"),
                   .idea = QT_TRANSLATE_NOOP("Experiments",
                                             "The two outer loops become a grid of threads"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "Each thread makes 50 loads from global memory: 25 pixels and 25 weights."),
                   .source = ":/experiments/convolution/kernels/naive.cu",
                   .metric = Metric::LoadsPerWarp},
       .onGpu = threadPerPixel},
      {.variant = {.id = "constant",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Constant memory"),
                   .idea =
                       QT_TRANSLATE_NOOP("Experiments", "The filter moves into constant memory"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "All threads want the same weight at the same time, and the multiply-add "
                       "takes it straight from there. Half of the loads are gone."),
                   .source = ":/experiments/convolution/kernels/constant.cu",
                   .previous = "naive",
                   .metric = Metric::LoadsPerWarp},
       .onGpu = constantFilter},
      {.variant =
           {.id = "halo",
            .role = Role::Kernel,
            .name = QT_TRANSLATE_NOOP("Experiments", "A tile and its halo"),
            .idea = QT_TRANSLATE_NOOP(
                "Experiments",
                "A block loads its pixels, and the border around them, into shared memory once"),
            .why = QT_TRANSLATE_NOOP(
                "Experiments",
                "Neighbours share most of their pixels, and the edge is tested once for each. "
                "Where the cache already did this, the gain is small."),
            .source = ":/experiments/convolution/kernels/halo.cu",
            .previous = "constant",
            .metric = Metric::LoadsPerWarp},
       .onGpu = constantFilter},
      {.variant = {.id = "patches",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Patches in registers"),
                   .idea = QT_TRANSLATE_NOOP("Experiments",
                                             "Each thread computes 4×8 pixels, from wide loads"),
                   .why = QT_TRANSLATE_NOOP("Experiments",
                                            "A row that is loaded once serves up to 20 pixels, so "
                                            "memory and no longer the loads set the pace."),
                   .source = ":/experiments/convolution/kernels/patches.cu",
                   .previous = "halo",
                   .metric = Metric::GlobalLoads,
                   .traceAt = {{"width", "64"}, {"height", "32"}}},
       .onGpu = registerPatches},
      {.variant = {.id = "copy",
                   .role = Role::Ceiling,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Plain copy (the limit)"),
                   .idea = QT_TRANSLATE_NOOP("Experiments",
                                             "Read and write as many bytes, and compute nothing"),
                   .why = QT_TRANSLATE_NOOP("Experiments",
                                            "Every element must be read once and written once, so "
                                            "this is about as fast as any kernel can be."),
                   .source = ":/experiments/convolution/host/copy.cpp"},
       .onGpu = plainCopy},
  };
  return steps;
}

}  // namespace gpulab::convolution
