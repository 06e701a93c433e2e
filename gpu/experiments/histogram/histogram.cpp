#include "gpu/experiments/histogram/histogram.h"

#include "gpu/experiments/histogram/histogram_instance.h"

namespace gpulab::histogram {
namespace {

Demand demand(const Parameters& values, const std::vector<const Variant*>&) {
  const qint64 count = values["count"].toLongLong();
  return {
      .work = 1.0 * count, .hostBytes = count, .deviceBytes = count, .simulatorLoad = count / 1e6};
}

std::unique_ptr<Instance> prepare(const Parameters& values, const Stop& stop) {
  return std::make_unique<HistogramInstance>(values, stop);
}

}  // namespace

Experiment experiment() {
  return {
      .id = "histogram",
      .name = QT_TRANSLATE_NOOP("Experiments", "Histogram"),
      .lesson = QT_TRANSLATE_NOOP("Experiments", "Count without queueing"),
      .unit = WorkUnit::Byte,
      .parameters = {{.key = "count",
                      .label = QT_TRANSLATE_NOOP("Experiments", "Bytes"),
                      .initial = "16777216",
                      .minimum = 1,
                      .maximum = 1 << 30,
                      .sweepAt = powersOf(4, 5, 14)},
                     {.key = "data",
                      .label = QT_TRANSLATE_NOOP("Experiments", "Input"),
                      .initial = "uniform",
                      .choices = {{"uniform", QT_TRANSLATE_NOOP("Experiments", "Uniform")},
                                  {"skewed", QT_TRANSLATE_NOOP("Experiments", "Skewed")},
                                  {"equal", QT_TRANSLATE_NOOP("Experiments", "All equal")}}}},
      .presets = {{.id = "classic",
                   .name = QT_TRANSLATE_NOOP("Experiments", "Uniform 2²⁴"),
                   .swept = true},
                  {"skewed", QT_TRANSLATE_NOOP("Experiments", "Skewed 2²⁴"), {{"data", "skewed"}}},
                  {"equal", QT_TRANSLATE_NOOP("Experiments", "All equal 2²⁴"), {{"data", "equal"}}},
                  {"small", QT_TRANSLATE_NOOP("Experiments", "Small 4096"), {{"count", "4096"}}},
                  {"large",
                   QT_TRANSLATE_NOOP("Experiments", "Large 2²⁸"),
                   {{"count", "268435456"}}}},
      .variants = variantsOf(ladder()),
      .benchmarks = {{.preset = "large",
                      .ours = "lane-bins",
                      .peer = "cub",
                      .cases = {{{"data", "uniform"}}, {{"data", "skewed"}}},
                      .worstRatio = "histogram_vs_cub"}},
      .sizeKey = "count",
      .signature = "__global__ void histogram(const unsigned char* bytes, int count, int* bins)",
      .checkAt = {{"count", "8192"}},
      .edgeCaseSizes = {{{"count", "4099"}, {"data", "skewed"}},
                        {{"count", "300"}, {"data", "equal"}},
                        {{"count", "1"}}},
      .recipes = {{"global-atomics", "cover=256 block=256"},
                  {"lost-counts", "cover=256 block=256"},
                  {"shared-bins", "cover=4096 block=256"},
                  {"wide-loads", "cover=4096 block=256"},
                  {"lane-bins", "cover=16384 block=1024"}},
      .traceAt = {{"count", "512"}},
      .countAt = {{"count", "16384"}},
      .demand = demand,
      .prepare = prepare,
  };
}

}  // namespace gpulab::histogram
