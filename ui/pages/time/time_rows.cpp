#include "ui/pages/time/time_rows.h"

#include "gpu/results/comparison.h"
#include "ui/state/lab.h"
#include "ui/words/counts.h"
#include "ui/words/numbers.h"
#include "ui/words/problems.h"
#include "ui/words/summary.h"
#include "ui/words/words.h"

namespace gpulab {
namespace {

QString detailsOf(const Result& result) {
  QStringList lines;
  if (result.reason) lines << words::describe(*result.reason);
  if (result.timed()) {
    lines << Words::tr("Median %1, quartiles %2 to %3, %n run(s)", nullptr, result.kernel->runs)
                 .arg(words::duration(result.kernel->median),
                      words::duration(result.kernel->lowerQuartile),
                      words::duration(result.kernel->upperQuartile));
  }
  if (result.timed() && result.copyIn && result.copyOut) {
    lines << Words::tr("With copies %1: %2 to the device, %3 back")
                 .arg(words::duration(result.total->median), words::duration(result.copyIn->median),
                      words::duration(result.copyOut->median));
  }
  if (result.setUp)
    lines << Words::tr("Set-up and first launch, not counted: %1")
                 .arg(words::duration(result.setUp->median));
  lines << words::roundingError(result) << words::printed(result) << result.execution.library
        << words::provenance({result});
  lines.removeAll({});
  return lines.join('\n');
}

void fill(TimeRow& row, const Variant& variant, const Result& result,
          const Comparison& comparison) {
  row.recorded = result.source == Source::Recorded;
  row.kernelOnCpu = result.kernelOnCpu;
  row.details = detailsOf(result);
  row.alarming = result.status == Status::Wrong || result.status == Status::Failed;
  if (result.reason) row.note = words::brief(*result.reason);
  if (!result.timed()) return;

  row.kernel = result.kernel;
  if (variant.role != Role::Cpu) row.withCopies = result.total;
  row.throughput = words::figure(*comparison.throughput(result));
  const auto speedUp = comparison.speedUp(result);
  if (comparison.bestCpu()) row.speedUp = speedUp ? words::ratio(*speedUp) : words::noValue;
  if (!variant.reducedPrecision.isEmpty() && result.relativeError) {
    row.note = Words::tr("error %1").arg(words::error(*result.relativeError));
  } else if (result.kernel->runs == 1) {
    row.note = Words::tr("one run");
  }
}

QString gainOf(const Result& now, const Result* before) {
  if (!before || !before->timed() || !before->sameProcessorAs(now)) return {};
  return words::ratio(before->kernel->median / now.kernel->median);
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
  for (const Variant* each : lab.experiment().withOwn()) {
    const Variant& variant = *each;
    TimeRow row{translated(variant.name), variant.role};
    if (const Result* result = report.find(variant.id)) {
      fill(row, variant, *result, comparison);
      if (row.withCopies && !result->pinned && report != lab.report())
        row.note = Words::tr("pageable");
      if (result->timed())
        addCause(row, gainOf(*result, report.find(variant.previous)),
                 variant.metric == Metric::Launch && result->execution.launch
                     ? words::launch(*result->execution.launch, result->execution.inOpenCl())
                     : words::cause(variant, counts));
    } else if (lab.measuring() && lab.measuring()->variants.contains(variant.id)) {
      row.note =
          lab.progress().variant == variant.id ? Words::tr("running…") : Words::tr("waiting");
    } else if (report.results.isEmpty() && !lab.measuring() &&
               lab.selection().variants.contains(variant.id)) {
      row.note = Words::tr("not run yet");
    } else {
      continue;
    }
    rows << row;
  }
  return rows;
}

}  // namespace gpulab
