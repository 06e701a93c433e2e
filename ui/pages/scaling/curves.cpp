#include "ui/pages/scaling/curves.h"

#include <set>

#include "gpu/required.h"
#include "ui/style/theme.h"
#include "ui/text/numbers.h"
#include "ui/text/sweeps.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

// CPU and library curves keep the colour of their role. Kernels cycle through three colours while
// the markers cycle through four shapes, which tells twelve curves apart.
QColor colourOf(const Variant& variant, int peersBefore) {
  const Theme& theme = Theme::current();
  if (variant.role == Role::Kernel)
    return std::array{theme.kernel, theme.good, theme.keyword}[peersBefore % 3];
  return theme.colourOf(variant.role);
}

Curve curveOf(const Sweep& sweep, const Variant& variant, const CurveOptions& options) {
  const Experiment& experiment = experimentNamed(sweep.experiment);
  const auto peersBefore = static_cast<int>(
      std::count_if(experiment.variants.data(), &variant, [&](const Variant& each) {
        return each.role == variant.role && options.variants.contains(each.id);
      }));
  Curve curve{.name = translated(variant.name),
              .colour = colourOf(variant, peersBefore),
              .marker = peersBefore};
  for (const Report& point : sweep.points) {
    const Result* result = point.find(variant.id);
    if (!result || !result->timed()) continue;
    if (result->source == Source::Recorded) curve.style = Qt::DashLine;
    const Timing& timing = required(options.withCopies ? result->total : result->kernel);
    const auto y = [&](double milliseconds) {
      return options.throughput ? experiment.work(point.parameters) / milliseconds / 1e6
                                : milliseconds;
    };
    curve.points << Curve::Point{static_cast<double>(sweep.valueAt(point)), y(timing.median),
                                 y(timing.lowerQuartile), y(timing.upperQuartile)};
  }
  return curve;
}

}  // namespace

ScalingChart::Content curvesOf(const Sweep& sweep, const Sweep* overlay,
                               const CurveOptions& options) {
  const Experiment& experiment = experimentNamed(sweep.experiment);
  ScalingChart::Content content{
      .xTitle = translated(experiment.parameter(sweep.key).label),
      .yTitle = options.throughput ? text::throughputUnit(experiment.unit) : Tr::tr("Time"),
      .yText =
          options.throughput ? +[](double value) { return text::figure(value); } : text::duration};
  std::set<double> xs;
  for (const Sweep* each : {overlay, &sweep}) {
    for (const Variant& variant : experiment.variants) {
      if (!each || !options.variants.contains(variant.id)) continue;
      Curve curve = curveOf(*each, variant, options);
      if (each == overlay) {
        curve.overlaid = true;
        curve.style = Qt::DotLine;
      }
      for (const Curve::Point& point : curve.points) xs.insert(point.x);
      if (!curve.points.isEmpty()) content.curves << curve;
    }
  }
  content.xs = {xs.begin(), xs.end()};

  const Overtaking from = text::isOfSize(sweep) ? overtaking(sweep) : Overtaking{};
  if (from.alone) content.marks.append({*from.alone, Tr::tr("kernel ahead from here")});
  if (from.withCopies)
    content.marks.append({*from.withCopies, Tr::tr("ahead with the copies too")});
  if (from.cpuAgain) content.marks.append({*from.cpuAgain, Tr::tr("CPU ahead again")});
  return content;
}

}  // namespace gpulab
