#include "gpu/experiments/rough/ladder.h"

namespace gpulab::rough {
namespace {

constexpr int fullBlock = 256, blocksPerUnit = 8;

Launch fillingTheChip(const GpuJob& job, qint64 threads) {
  const qint64 blocks =
      std::clamp<qint64>((threads + fullBlock - 1) / fullBlock, 1,
                         qint64{blocksPerUnit} * job.data.device.info().computeUnits);
  return {{static_cast<int>(blocks)}, {fullBlock}};
}

// `perLaunch` is how many numbers one launch tests with the classic preset's 29 primes. It is
// scaled down for more primes.
Execution testEachNumber(const GpuJob& job, const Launch& launch, qint64 perLaunch) {
  inLaunches(job.data, job.count, perLaunch * 29 / std::max(29, job.primeCount), job.stop,
             [&](qint64 done, qint64 count) {
               job.data.device.launch(
                   {job.source, "rough"}, launch,
                   {job.data.inputs[0], job.primeCount, job.first + done, count, job.data.output});
             });
  return {.launch = launch};
}

Execution oneThread(const GpuJob& job) { return testEachNumber(job, {}, 1 << 17); }
Execution classicLaunch(const GpuJob& job) { return testEachNumber(job, {{32}, {29}}, 1 << 24); }

Execution fullGrid(const GpuJob& job) {
  return testEachNumber(job, fillingTheChip(job, job.count),
                        qint64{job.data.device.info().computeUnits} << 22);
}

Execution bitSieve(const GpuJob& job) {
  const qint64 first = job.patterns.bitOf(job.first);
  const qint64 bits = job.patterns.bitOf(job.first + job.count) - first;
  const int tables = static_cast<int>(job.patterns.tables().size());
  const Launch launch = fillingTheChip(job, 32 + bits / Patterns::tileWords);
  const qint64 perLaunch = (qint64{job.data.device.info().computeUnits} << 35) / (tables + 3);
  inLaunches(job.data, bits, perLaunch, job.stop, [&](qint64 done, qint64 count) {
    job.data.device.launch({job.source, "rough"}, launch,
                           {job.data.inputs[0], job.data.inputs[1], tables, first + done,
                            first + done + count, job.data.output});
  });
  return {.launch = launch};
}

}  // namespace

// NOLINTNEXTLINE(readability-function-size): a table.
const std::vector<RoughStep>& ladder() {
  static const std::vector<RoughStep> steps{
      {.variant = {.id = "cpu-trial",
                   .role = Role::Cpu,
                   .name = QT_TRANSLATE_NOOP("Experiments", "CPU, trial division"),
                   .idea = QT_TRANSLATE_NOOP("Experiments",
                                             "Divide each number by each prime, on one core"),
                   .why = QT_TRANSLATE_NOOP("Experiments",
                                            "Half of the numbers leave the loop at 2, but a rough "
                                            "number is divided by every prime."),
                   .source = ":/experiments/rough/host/trial.cpp",
                   .slowAbove = 3e8},
       .onCpu = trialDivision},
      {.variant = {.id = "cpu-sieve",
                   .role = Role::Cpu,
                   .name = QT_TRANSLATE_NOOP("Experiments", "CPU, sieve and threads"),
                   .idea = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "Strike out multiples with repeating patterns of bits, on every core"),
                   .why = QT_TRANSLATE_NOOP("Experiments",
                                            "Nothing is divided, and one vector instruction "
                                            "strikes out multiples among hundreds of numbers."),
                   .source = ":/experiments/rough/host/sieve.cpp",
                   .previous = "cpu-trial",
                   .slowAbove = 6e11,
                   .threaded = true},
       .onCpu = threadedSieve},
      {.variant =
           {.id = "cpu-legendre",
            .role = Role::Cpu,
            .name = QT_TRANSLATE_NOOP("Experiments", "CPU, Legendre's formula"),
            .idea = QT_TRANSLATE_NOOP("Experiments",
                                      "Count the multiples without looking at any number"),
            .why = QT_TRANSLATE_NOOP(
                "Experiments",
                "Inclusion and exclusion has a term for each product of primes, however long the "
                "range. On a long range with few primes it beats every kernel; with many, the "
                "terms explode."),
            .source = ":/experiments/rough/host/legendre.cpp",
            .slowAbove = 5e8,
            .explodes = true},
       .onCpu = legendre},
      {.variant = {.id = "one-thread",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "One thread"),
                   .idea = QT_TRANSLATE_NOOP("Experiments",
                                             "The CPU's loop, moved to the GPU as it is"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "One GPU thread is far slower than one CPU core. A GPU is fast only when "
                       "many thousands of threads share the work."),
                   .source = ":/experiments/rough/kernels/trial_global.cu",
                   .slowAbove = 2e7,
                   .metric = Metric::Launch},
       .onGpu = oneThread},
      {.variant = {.id = "trial-global",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Primes in global memory"),
                   .idea = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "The classic launch: 32 blocks of 29 threads, each with its own share"),
                   .why = QT_TRANSLATE_NOOP("Experiments",
                                            "928 threads share the range. That usually beats one "
                                            "CPU core today, though an H100 has room for 270,336."),
                   .source = ":/experiments/rough/kernels/trial_global.cu",
                   .previous = "one-thread",
                   .slowAbove = 5e8,
                   .metric = Metric::Launch},
       .onGpu = classicLaunch},
      {.variant = {.id = "trial-shared",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Primes in shared memory"),
                   .idea = QT_TRANSLATE_NOOP("Experiments",
                                             "Each block keeps its own copy of the primes"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "The GeForce 8400 GS had no cache for global memory, so this helped. Today "
                       "the primes stay in the L1 cache, which is the same hardware as shared "
                       "memory, so the copy gains nothing."),
                   .source = ":/experiments/rough/kernels/trial_shared.cu",
                   .previous = "trial-global",
                   .slowAbove = 5e8,
                   .metric = Metric::Launch},
       .onGpu = classicLaunch},
      {.variant = {.id = "full-grid",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Fill the chip"),
                   .idea = QT_TRANSLATE_NOOP("Experiments",
                                             "Launch as many threads as the GPU can hold"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "Every multiprocessor now has warps to run while others wait. But a warp "
                       "stays in the loop until its last lane leaves."),
                   .source = ":/experiments/rough/kernels/full_grid.cu",
                   .previous = "trial-shared",
                   .slowAbove = 2e8,
                   .threaded = true,
                   .metric = Metric::Launch},
       .onGpu = fullGrid},
      {.variant = {.id = "no-division",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "No division"),
                   .idea = QT_TRANSLATE_NOOP(
                       "Experiments", "Multiply by each prime's inverse instead of dividing"),
                   .why = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "A GPU has no instruction that divides whole numbers, so each remainder "
                       "takes dozens. A multiplication and a comparison take a few."),
                   .source = ":/experiments/rough/kernels/no_division.cu",
                   .previous = "full-grid",
                   .slowAbove = 4e8,
                   .threaded = true},
       .onGpu = fullGrid},
      {.variant = {.id = "bit-sieve",
                   .role = Role::Kernel,
                   .name = QT_TRANSLATE_NOOP("Experiments", "Bit sieve"),
                   .idea = QT_TRANSLATE_NOOP(
                       "Experiments",
                       "Lay repeating patterns of multiples over each other, and count the gaps"),
                   .why =
                       QT_TRANSLATE_NOOP("Experiments",
                                         "One load and one OR deal with 120 numbers, the patterns "
                                         "stay in the cache, and no lane waits for another."),
                   .source = ":/experiments/rough/kernels/bit_sieve.cu",
                   .previous = "no-division",
                   .slowAbove = 1e11,
                   .threaded = true},
       .onGpu = bitSieve},
  };
  return steps;
}

}  // namespace gpulab::rough
