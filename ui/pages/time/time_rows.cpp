#include "ui/pages/time/time_rows.h"

#include <algorithm>

#include "gpu/required.h"
#include "gpu/results/comparison.h"
#include "ui/state/lab.h"
#include "ui/text/counts.h"
#include "ui/text/numbers.h"
#include "ui/text/problems.h"
#include "ui/text/summary.h"
#include "ui/text/tr.h"

namespace gpulab {
namespace {

QString detailsOf(const Result& result) {
  QStringList lines;
  if (result.reason) lines << text::describe(*result.reason);
  if (result.timed()) {
    const Timing& kernel = required(result.kernel);
    lines << Tr::tr("Median %1, quartiles %2 to %3, %n run(s)", nullptr, kernel.runs)
                 .arg(text::duration(kernel.median), text::duration(kernel.lowerQuartile),
                      text::duration(kernel.upperQuartile));
  }
  if (result.timed() && result.copyIn && result.copyOut) {
    lines << Tr::tr("With copies %1: %2 to the device, %3 back")
                 .arg(text::duration(required(result.total).median),
                      text::duration(result.copyIn->median),
                      text::duration(result.copyOut->median));
  }
  if (result.setUp)
    lines << Tr::tr("Set-up and first launch, not counted: %1")
                 .arg(text::duration(result.setUp->median));
  lines << text::roundingError(result) << text::printed(result) << result.execution.library
        << text::provenance({result});
  lines.removeAll({});
  return lines.join('\n');
}

void fill(TimeRow& row, const Variant& variant, const Result& result,
          const Comparison& comparison) {
  row.recorded = result.source == Source::Recorded;
  row.kernelOnCpu = result.kernelOnCpu;
  row.details = detailsOf(result);
  row.alarming = result.status == Status::Wrong || result.status == Status::Failed;
  if (result.reason) row.note = text::brief(*result.reason);
  if (!result.timed()) return;

  row.kernel = result.kernel;
  if (variant.role != Role::Cpu) row.withCopies = result.total;
  row.throughput = text::figure(required(comparison.throughput(result)));
  const auto speedUp = comparison.speedUp(result);
  if (comparison.bestCpu()) row.speedUp = speedUp ? text::ratio(*speedUp) : text::noValue;
  if (!variant.reducedPrecision.isEmpty() && result.relativeError) {
    row.note = Tr::tr("error %1").arg(text::error(*result.relativeError));
  } else if (required(result.kernel).runs == 1) {
    row.note = Tr::tr("one run");
  }
}

QString gainOf(const Result& now, const Result* before) {
  if (!before || !before->timed() || !before->sameProcessorAs(now)) return {};
  return text::ratio(required(before->kernel).median / required(now.kernel).median);
}

QString causeOf(const Variant& variant, const Result& result,
                const QMap<QString, Counters>& counts) {
  const auto& launch = result.execution.launch;
  return variant.metric == Metric::Launch && launch
             ? text::launch(*launch, result.execution.inOpenCl())
             : text::cause(variant, counts);
}

void addGain(TimeRow& row, const QString& gain, const QString& cause, GainsShown gains) {
  if (cause.isEmpty() &&
      (gain.isEmpty() || gains == GainsShown::WithACause || row.role == Role::Cpu))
    return;
  QStringList parts{gain, cause, row.note};
  parts.removeAll({});
  row.note = parts.join(" · ");
  row.details.prepend(row.note + '\n');
}

// The note of a variant that has no result yet, or nothing if none is to come.
QString pendingNote(const Lab& lab, const Report& report, const QString& variant) {
  if (const Request* request = lab.runs.measuring()) {
    if (!request->variants.contains(variant)) return {};
    return lab.runs.progress().variant == variant ? Tr::tr("running…") : Tr::tr("waiting");
  }
  return report.results.isEmpty() && lab.selection.variants().contains(variant)
             ? Tr::tr("not run yet")
             : QString();
}

}  // namespace

bool hasGains(const Report& report) {
  return std::ranges::any_of(report.results, [&](const Result& result) {
    if (!result.timed()) return false;
    const Variant& variant = experimentNamed(report.experiment).variant(result.variant);
    return variant.role != Role::Cpu && !gainOf(result, report.find(variant.previous)).isEmpty();
  });
}

QList<TimeRow> timeRows(const Lab& lab, const Report& report, const QMap<QString, Counters>& counts,
                        GainsShown gains) {
  const Comparison comparison(report);
  QList<TimeRow> rows;
  for (const Variant* each : lab.selection.experiment().withUserKernel()) {
    const Variant& variant = *each;
    TimeRow row{translated(variant.name), variant.role};
    if (const Result* result = report.find(variant.id)) {
      fill(row, variant, *result, comparison);
      if (row.withCopies && !result->pinned && report != lab.history.report())
        row.note = Tr::tr("pageable");
      if (result->timed())
        addGain(row, gainOf(*result, report.find(variant.previous)),
                causeOf(variant, *result, counts), gains);
    } else {
      row.note = pendingNote(lab, report, variant.id);
      if (row.note.isEmpty()) continue;
    }
    rows << row;
  }
  return rows;
}

}  // namespace gpulab
