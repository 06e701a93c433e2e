#include "gpu/results/roofline.h"

#include "gpu/required.h"
#include "gpu/results/comparison.h"

namespace gpulab {
namespace {

std::optional<double> arithmeticRoofOf(const Variant& variant, const Ceilings& ceilings) {
  if (!variant.tensorCores) return ceilings.fp32;
  if (!variant.reducedPrecision.isEmpty()) return ceilings.bf16;
  // split-tf32 needs three TF32 products for each FP32 product.
  return ceilings.tf32 ? std::optional(*ceilings.tf32 / 3) : std::nullopt;
}

RooflinePoint::Bound boundOf(const RooflinePoint& point, const Ceilings& ceilings) {
  using enum RooflinePoint::Bound;
  constexpr double near = 0.7, launchMilliseconds = 0.02;
  if (point.share() >= near) return point.underArithmetic() ? Arithmetic : Memory;
  if (required(point.result->kernel).median < launchMilliseconds) return Launch;
  const auto& launch = point.result->execution.launch;
  if (launch && 2 * launch->grid.volume() <= ceilings.computeUnits) return FewBlocks;
  if (point.askedIntensity && point.rate / *point.askedIntensity > ceilings.bandwidth)
    return Caches;
  return Other;
}

}  // namespace

QList<RooflinePoint> rooflineOf(const Report& report) {
  if (!report.ceilings) return {};
  const Experiment& experiment = experimentNamed(report.experiment);
  const double work = experiment.work(report.parameters);
  const Comparison comparison(report);
  QList<RooflinePoint> points;
  for (const Result& result : report.results) {
    if (!result.timed() || result.hardware != report.ceilings->hardware) continue;
    const Variant& variant = experiment.variant(result.variant);
    const GlobalTraffic traffic =
        experiment.traffic
            ? experiment.traffic(report.parameters, variant)
            : GlobalTraffic{1.0 * experiment.demand(report.parameters, {}).deviceBytes};
    RooflinePoint point{.result = &result,
                        .rate = required(comparison.throughput(result)),
                        .intensity = work / traffic.least};
    if (const double asked = traffic.asked.value_or(0); asked > traffic.least)
      point.askedIntensity = work / asked;
    point.memoryRoof = point.intensity * report.ceilings->bandwidth;
    if (experiment.unit == WorkUnit::Flop)
      point.arithmeticRoof = arithmeticRoofOf(variant, *report.ceilings);
    point.bound = boundOf(point, *report.ceilings);
    points << point;
  }
  return points;
}

}  // namespace gpulab
