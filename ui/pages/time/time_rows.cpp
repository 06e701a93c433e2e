#include "ui/pages/time/time_rows.h"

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
    lines << Tr::tr("Median %1, quartiles %2 to %3, %n run(s)", nullptr, result.kernel->runs)
                 .arg(text::duration(result.kernel->median),
                      text::duration(result.kernel->lowerQuartile),
                      text::duration(result.kernel->upperQuartile));
  }
  if (result.timed() && result.copyIn && result.copyOut) {
    lines << Tr::tr("With copies %1: %2 to the device, %3 back")
                 .arg(text::duration(result.total->median), text::duration(result.copyIn->median),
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
  row.throughput = text::figure(*comparison.throughput(result));
  const auto speedUp = comparison.speedUp(result);
  if (comparison.bestCpu()) row.speedUp = speedUp ? text::ratio(*speedUp) : text::noValue;
  if (!variant.reducedPrecision.isEmpty() && result.relativeError) {
    row.note = Tr::tr("error %1").arg(text::error(*result.relativeError));
  } else if (result.kernel->runs == 1) {
    row.note = Tr::tr("one run");
  }
}

QString gainOf(const Result& now, const Result* before) {
  if (!before || !before->timed() || !before->sameProcessorAs(now)) return {};
  return text::ratio(before->kernel->median / now.kernel->median);
}

void addCause(TimeRow& row, const QString& gain, const QString& cause) {
  if (cause.isEmpty()) return;
  QStringList parts{gain, cause, row.note};
  parts.removeAll({});
  row.note = parts.join(" · ");
  row.details.prepend(row.note + '\n');
}

}  // namespace

QList<TimeRow> timeRows(const Lab& lab, const Report& report,
                        const QMap<QString, Counters>& counts) {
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
        addCause(row, gainOf(*result, report.find(variant.previous)),
                 variant.metric == Metric::Launch && result->execution.launch
                     ? text::launch(*result->execution.launch, result->execution.inOpenCl())
                     : text::cause(variant, counts));
    } else if (lab.runs.measuring() && lab.runs.measuring()->variants.contains(variant.id)) {
      row.note = lab.runs.progress().variant == variant.id ? Tr::tr("running…") : Tr::tr("waiting");
    } else if (report.results.isEmpty() && !lab.runs.measuring() &&
               lab.selection.variants().contains(variant.id)) {
      row.note = Tr::tr("not run yet");
    } else {
      continue;
    }
    rows << row;
  }
  return rows;
}

}  // namespace gpulab
