#include "gpu/experiments/workgroup/workgroup.h"

#include "gpu/experiments/workgroup/groups.h"
#include "gpu/experiments/workgroup/workgroup_instance.h"

namespace gpulab::workgroup {
namespace {

constexpr int mostItems = 1 << 30;

Demand demand(const Parameters& values, const std::vector<const Variant*>& variants) {
  const int items = values["items"].toInt();
  const int capacity = values["capacity"].toInt();
  const auto has = [&](Role role) {
    return std::ranges::count(variants, role, &Variant::role) > 0;
  };
  const bool divides = variants.empty() || includes(variants, "largest-divisor");
  const int group = divides ? largestDivisor(items, capacity) : std::min(items, capacity);
  const bool fills = includes(variants, "padded") || includes(variants, "grid-stride") ||
                     includes(variants, "short-blocks");
  const double warps = 1.0 * blocksToCover(items, group) * blocksToCover(group, 32);
  // A capacity of up to 1,024 (CUDA's limit) is clamped to the device's limit at launch, so we
  // require only groups of 256. A larger one is required in full, and refused by a device that
  // cannot give it.
  constexpr int leastLimit = 256;
  const qint64 bytes = qint64{has(Role::Ceiling) ? 6 : 4} * items;
  return {.work = 4.0 * items,
          .hostBytes = bytes,
          .deviceBytes = bytes,
          .simulatorLoad = warps / 70'000,
          .groupSize = capacity > 1024 && (fills || divides)
                           ? capacity
                           : std::min(leastLimit, fills     ? capacity
                                                  : divides ? group
                                                            : 0),
          .groupField = "capacity"};
}

// For the OpenCL variant, the effort is the number of groups if the driver chooses their size well.
// That variant is one launch, which cannot be split into shorter ones.
double effort(const Parameters& values, const Variant& variant) {
  const int items = values["items"].toInt();
  return variant.onlyOpenCl() ? items / largestDivisor(items, 256) : items;
}

std::unique_ptr<Instance> prepare(const Parameters& values, const Stop& stop) {
  return std::make_unique<WorkgroupInstance>(values, stop);
}

Parameters sized(int items, int capacity = 256) {
  return {{"items", QString::number(items)}, {"capacity", QString::number(capacity)}};
}

}  // namespace

Experiment experiment() {
  return {
      .id = "workgroup",
      .name = QT_TRANSLATE_NOOP("Experiments", "Work-group size"),
      .lesson = QT_TRANSLATE_NOOP("Experiments", "Keep the machine full"),
      .unit = WorkUnit::Byte,
      .parameters = {{.key = "items",
                      .label = QT_TRANSLATE_NOOP("Experiments", "Items"),
                      .minimum = 1,
                      .maximum = mostItems,
                      // The last prime before each power of four.
                      .sweepAt = {251, 1021, 4093, 16381, 65521, 262139, 1048573, 4194301, 16777213,
                                  67108859, 268435399}},
                     {.key = "capacity",
                      .label = QT_TRANSLATE_NOOP("Experiments", "Capacity"),
                      .minimum = 1,
                      .maximum = mostItems,
                      .sweepAt = powersOf(2, 0, 10)}},
      .presets = {{.id = "classic",
                   .name = QT_TRANSLATE_NOOP("Experiments", "Classic prime"),
                   .values = sized(16777213),
                   .swept = true},
                  {"round", QT_TRANSLATE_NOOP("Experiments", "Round 2²⁴"), sized(1 << 24)},
                  {"awkward", QT_TRANSLATE_NOOP("Experiments", "Groups of 94"),
                   sized(16777214, 1024)},
                  {"small", QT_TRANSLATE_NOOP("Experiments", "Small 1,000"), sized(1000)},
                  {"small-prime", QT_TRANSLATE_NOOP("Experiments", "Prime 1,009"), sized(1009)},
                  {"large", QT_TRANSLATE_NOOP("Experiments", "Large 2²⁸"), sized(1 << 28)}},
      .variants = variantsOf(ladder()),
      .benchmarks = {{"sum_vs_copy", "large", "short-blocks", "copy"}},
      .sizeKey = "items",
      .entry = "sum",
      .signature = "__global__ void sum(const int* items, int count, unsigned long long* total)",
      .checkAt = sized(1009),
      .edgeCaseSizes = {sized(4099), sized(77), sized(1)},
      .seedable = true,
      .recipes = {{"grid-stride", "cover=4096 block=256 shared=2048"},
                  {"short-blocks", "cover=8192 block=256 shared=2048"},
                  {"largest-divisor",
                   "like=largest-divisor items=1000 grid=4 block=250 shared=1000", "talking"},
                  {"padded", "like=padded cover=256 block=256 shared=1024", "talking"}},
      .traceAt = {{"items", "1024"}},
      .countAt = {{"items", "1024"}},
      .demand = demand,
      .effort = effort,
      .prepare = prepare,
  };
}

}  // namespace gpulab::workgroup
