#include "gpu/experiments/rough/rough.h"

#include <cmath>

#include "gpu/experiments/primes.h"
#include "gpu/experiments/rough/reference.h"
#include "gpu/experiments/rough/rough_instance.h"

namespace gpulab::rough {
namespace {

void settle(Parameters& values, const Parameters&) {
  const qint64 room = largestNumber - values["first"].toLongLong() + 1;
  if (values["count"].toLongLong() > room) {
    throw Error(Code::RangePastLimit,
                {{key::field, "count"}, {key::maximum, room}, {key::limit, largestNumber}});
  }
}

// The cost of testing one number, relative to the classic preset's 29 primes.
double weightOf(const Parameters& values) {
  const double bound = values["bound"].toDouble();
  return std::max(1.0, bound / std::log(bound) / 24);
}

Demand demand(const Parameters& values, const std::vector<const Variant*>& variants) {
  const double count = values["count"].toDouble();
  double fewestSimulated = variants.empty() ? 5e4 : 2e8;
  for (const Variant* variant : variants) {
    if (variant->role == Role::Kernel && variant->id != "bit-sieve")
      fewestSimulated = std::min(fewestSimulated, variant->id == "one-thread" ? 5e4 : 5e5);
  }
  constexpr qint64 tables = 4 << 20;
  return {.work = count,
          .hostBytes = tables,
          .deviceBytes = tables,
          .simulatorLoad = count * weightOf(values) / fewestSimulated};
}

double effort(const Parameters& values, const Variant& variant) {
  const qint64 count = values["count"].toLongLong();
  const qint64 last = values["first"].toLongLong() + count - 1;
  const std::vector<int> primes = primesBelow(values["bound"].toInt());
  if (variant.id == "cpu-legendre") return termsOfInclusion(primes, last, last);
  constexpr double minutesOfChecking = 2e9;
  if (termsOfInclusion(primes, last, count) > minutesOfChecking) return INFINITY;
  return count * weightOf(values);
}

// The least that a kernel can move: it reads the primes and writes the total.
GlobalTraffic traffic(const Parameters& values, const Variant&) {
  return {4.0 * primesBelow(values["bound"].toInt()).size() + 8};
}

std::unique_ptr<Instance> prepare(const Parameters& values, const Stop&) {
  return std::make_unique<RoughInstance>(values);
}

Parameters range(const QString& first, const QString& count) {
  return {{"first", first}, {"count", count}};
}

std::vector<Preset> presets() {
  const Text inJava = QT_TRANSLATE_NOOP("Experiments", "The same in Java");
  return {{.id = "classic",
           .name = QT_TRANSLATE_NOOP("Experiments", "Classic, 9 digits"),
           .values = range("1e8", "1e7"),
           .swept = true,
           .publishedOn = QT_TRANSLATE_NOOP(
               "Experiments",
               "Published for a GeForce 8400 GS and its host, with allocation and copies"),
           .published = {{"cpu-trial", 1326},
                         {{}, 1556, inJava},
                         {"trial-global", 6846},
                         {"trial-shared", 5039}}},
          {"070", QT_TRANSLATE_NOOP("Experiments", "Mobile 070"), range("7e9", "1e8")},
          {.id = "080",
           .name = QT_TRANSLATE_NOOP("Experiments", "Mobile 080"),
           .values = range("8e9", "1e8"),
           .publishedOn = QT_TRANSLATE_NOOP("Experiments", "Published for a computer of that time"),
           .published = {{"cpu-trial", 15000}, {{}, 31000, inJava}}},
          {"090", QT_TRANSLATE_NOOP("Experiments", "Mobile 090"), range("9e9", "1e8")},
          {"tiny", QT_TRANSLATE_NOOP("Experiments", "Up to 1,000"), range("1", "1000")},
          {"large", QT_TRANSLATE_NOOP("Experiments", "Up to 10¹²"), range("1", "1e12")}};
}

}  // namespace

Experiment experiment() {
  return {
      .id = "rough",
      .name = QT_TRANSLATE_NOOP("Experiments", "Rough numbers"),
      .lesson = QT_TRANSLATE_NOOP("Experiments", "When the GPU loses"),
      .unit = WorkUnit::Number,
      .parameters = {{.key = "first",
                      .label = QT_TRANSLATE_NOOP("Experiments", "First"),
                      .minimum = 1,
                      .maximum = largestNumber,
                      .sweepAt = powersOf(1000, 1, 5)},
                     {.key = "count",
                      .label = QT_TRANSLATE_NOOP("Experiments", "Count"),
                      .minimum = 1,
                      .maximum = largestNumber,
                      .sweepAt = powersOf(10, 2, 12)},
                     {.key = "bound",
                      .label = QT_TRANSLATE_NOOP("Experiments", "Primes below"),
                      .initial = "113",
                      .minimum = 2,
                      .maximum = 1000,
                      .sweepAt = {4, 8, 16, 32, 64, 113, 256, 512, 1000}}},
      .presets = presets(),
      .variants = variantsOf(ladder()),
      .benchmarks = {{"rough_numbers_per_second", "large", "bit-sieve"}},
      .sizeKey = "count",
      .entry = "rough",
      .signature =
          "__global__ void rough(const int* primes, int primeCount, long long first, "
          "long long count, unsigned long long* total)",
      .checkAt = {{"count", "1000"}},
      .edgeCaseSizes = {{{"first", "4294967000"}, {"count", "777"}},
                        {{"first", "1"}, {"count", "333"}, {"bound", "200"}},
                        {{"first", "1"}, {"count", "1"}}},
      .recipes = {{"full-grid", "cover=256 block=256"},
                  {"one-thread", "grid=1 block=1"},
                  {"trial-global", "grid=32 block=29"},
                  {"trial-shared", "grid=32 block=29"},
                  {"no-division", "like=no-division cover=256 block=256", "no_division"},
                  {"bit-sieve", "like=bit-sieve", ""}},
      .traceAt = {{"count", "1024"}},
      .countAt = {{"count", "1024"}},
      .settle = settle,
      .demand = demand,
      .effort = effort,
      .traffic = traffic,
      .prepare = prepare,
  };
}

}  // namespace gpulab::rough
