#include "gpu/experiments/scan/scan.h"

#include "gpu/experiments/scan/scan_instance.h"

namespace gpulab::scan {
namespace {

Demand demand(const Parameters& values, const std::vector<const Variant*>& variants) {
  const int count = values["count"].toInt();
  qint64 scratch = 0;
  for (const Variant* each : variants)
    scratch = std::max<qint64>(scratch, scratchBytesOf(*each, count));
  return {.work = 8.0 * count,
          .hostBytes = qint64{12} * count,
          .deviceBytes = qint64{8} * count + scratch,
          .simulatorLoad = count / 1.4e5};
}

std::unique_ptr<Instance> prepare(const Parameters& values, const Stop& stop) {
  return std::make_unique<ScanInstance>(values, stop);
}

}  // namespace

Experiment experiment() {
  return {
      .id = "scan",
      .name = QT_TRANSLATE_NOOP("Experiments", "Prefix sum"),
      .lesson = QT_TRANSLATE_NOOP("Experiments", "Let blocks work together"),
      .unit = WorkUnit::Byte,
      .parameters = {{.key = "count",
                      .label = QT_TRANSLATE_NOOP("Experiments", "Count"),
                      .initial = "16777216",
                      .minimum = 1,
                      .maximum = 1 << 28,
                      .sweepAt = powersOf(4, 4, 13)}},
      .presets = {{.id = "classic",
                   .name = QT_TRANSLATE_NOOP("Experiments", "Classic 2²⁴"),
                   .swept = true},
                  {"small", QT_TRANSLATE_NOOP("Experiments", "Small 1,000"), {{"count", "1000"}}},
                  {"large",
                   QT_TRANSLATE_NOOP("Experiments", "Large 2²⁸"),
                   {{"count", "268435456"}}}},
      .variants = variantsOf(ladder()),
      .benchmarks = {{"scan_vs_cub", "large", "one-pass", "cub"}},
      .sizeKey = "count",
      .signature = "__global__ void scan(const int* in, int* out, int count)",
      .checkAt = {{"count", "1000"}},
      .edgeCaseSizes = {{{"count", "257"}}, {{"count", "1"}}},
      .recipes = {{"one-block", "grid=1 block=256"},
                  {"doubling", "like=doubling", ""},
                  {"one-pass", "like=one-pass", ""}},
      .traceAt = {{"count", "512"}},
      .countAt = {{"count", "16384"}},
      .demand = demand,
      .prepare = prepare,
  };
}

}  // namespace gpulab::scan
