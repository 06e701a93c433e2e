#include "ui/pages/scaling/curves.h"

#include <set>

#include "ui/style/theme.h"
#include "ui/text/numbers.h"
#include "ui/text/sweeps.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

// A role keeps its colour, from pale at the foot of its ladder to full at the top.
QColor colourOf(const Experiment& experiment, const Variant& variant) {
  const auto peers = std::ranges::count(experiment.variants, variant.role, &Variant::role);
  const auto above = std::ranges::count(&variant + 1, std::to_address(experiment.variants.end()),
                                        variant.role, &Variant::role);
  QColor colour = Theme::current().colourOf(variant.role);
  colour.setAlphaF(1 - 0.5F * above / std::max<float>(2, peers - 1));
  return colour;
}

Curve curveOf(const Sweep& sweep, const Variant& variant, const CurveOptions& options) {
  const Experiment& experiment = experimentNamed(sweep.experiment);
  Curve curve{translated(variant.name), colourOf(experiment, variant)};
  for (const Report& point : sweep.points) {
    const Result* result = point.find(variant.id);
    if (!result || !result->timed()) continue;
    if (result->source == Source::Recorded) curve.style = Qt::DashLine;
    const Timing& timing = options.withCopies ? *result->total : *result->kernel;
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
      if (each == overlay) curve = {{}, curve.colour, Qt::DotLine, curve.points};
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
