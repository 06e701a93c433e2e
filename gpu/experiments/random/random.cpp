#include "gpu/experiments/random/random.h"

#include "gpu/experiments/random/random_instance.h"

namespace gpulab::random {
namespace {

Demand demand(const Parameters& values, const std::vector<const Variant*>&) {
  const qint64 count = values["count"].toLongLong();
  return {.work = 1.0 * count,
          .hostBytes = 8 * count,
          .deviceBytes = 4 * count,
          .simulatorLoad = count / 3e5};
}

std::unique_ptr<Instance> prepare(const Parameters& values, const Stop&) {
  return std::make_unique<RandomInstance>(values);
}

}  // namespace

Experiment experiment() {
  return {
      .id = "random",
      .name = QT_TRANSLATE_NOOP("Experiments", "Random numbers"),
      .lesson = QT_TRANSLATE_NOOP("Experiments", "Split a serial job"),
      .unit = WorkUnit::Number,
      .parameters = {{.key = "count",
                      .label = QT_TRANSLATE_NOOP("Experiments", "Count"),
                      .initial = "100000",
                      .minimum = 1,
                      .maximum = 1 << 30,
                      .sweepAt = powersOf(4, 3, 14)},
                     {.key = "limit",
                      .label = QT_TRANSLATE_NOOP("Experiments", "Values below"),
                      .initial = "100",
                      .minimum = 1,
                      .maximum = modulus,
                      .sweepAt = powersOf(16, 1, 7)},
                     {.key = "seed",
                      .label = QT_TRANSLATE_NOOP("Experiments", "Seed"),
                      .initial = "1",
                      .maximum = 1'000'000'000'000'000'000,
                      .sweepAt = powersOf(10, 0, 4)},
                     {.key = "skip",
                      .label = QT_TRANSLATE_NOOP("Experiments", "Skip"),
                      .initial = "0",
                      .maximum = 1'000'000'000'000'000'000,
                      .secondary = true,
                      .sweepAt = powersOf(1000, 0, 6)}},
      .presets = {{.id = "classic",
                   .name = QT_TRANSLATE_NOOP("Experiments", "Classic, 0 to 99"),
                   .swept = true},
                  {"dice",
                   QT_TRANSLATE_NOOP("Experiments", "Dice"),
                   {{"seed", "42"}, {"limit", "6"}}},
                  {"far",
                   QT_TRANSLATE_NOOP("Experiments", "Far ahead"),
                   {{"seed", "2026"}, {"limit", "1000"}, {"skip", "1e7"}}},
                  {"large",
                   QT_TRANSLATE_NOOP("Experiments", "Large 2²⁸"),
                   {{"count", "268435456"}, {"limit", "268435456"}}}},
      .variants = variantsOf(ladder()),
      .benchmarks = {{"random_vs_curand", "large", "jump-ahead", "curand"}},
      .sizeKey = "count",
      .entry = "draws",
      .signature = "__global__ void draws(unsigned* state, int* out, int count, int limit)",
      .checkAt = {{"count", "1000"}},
      .edgeCaseSizes = {{{"count", "333"}, {"seed", "7"}, {"limit", "268435399"}},
                        {{"count", "1"}}},
      .recipes = {{"one-thread", "grid=1 block=1"},
                  {"stuck-index", "grid=1 block=1"},
                  {"streams", "like=streams", "streams", "(count + 32 * 451 - 1) / (32 * 451)",
                   "32"},
                  {"same-seed", "like=same-seed", "streams", "(count + 32 * 451 - 1) / (32 * 451)",
                   "32"},
                  {"jump-ahead", "like=jump-ahead", ""}},
      .traceAt = {{"count", "1024"}},
      .countAt = {{"count", "1024"}},
      .demand = demand,
      .prepare = prepare,
  };
}

}  // namespace gpulab::random
