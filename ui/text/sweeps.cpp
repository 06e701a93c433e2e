#include "ui/text/sweeps.h"

#include "gpu/required.h"
#include "gpu/results/comparison.h"
#include "ui/text/counts.h"
#include "ui/text/numbers.h"
#include "ui/text/summary.h"
#include "ui/text/tr.h"

namespace gpulab::text {
namespace {

QString labelOf(const Sweep& sweep) {
  return translated(experimentNamed(sweep.experiment).parameter(sweep.key).label);
}
QString setting(const Sweep& sweep, qint64 value) { return labelOf(sweep) + " = " + count(value); }

QString cpuVersusGpu(const Sweep& sweep, const Overtaking& from) {
  if (from.alone && from.cpuAgain) {
    return Tr::tr(
               "The kernel beats the best CPU code from %1 on, until the CPU takes the lead again "
               "at %2")
        .arg(setting(sweep, *from.alone), count(*from.cpuAgain));
  }
  if (from.alone && from.withCopies == from.alone)
    return Tr::tr("The GPU beats the best CPU code from %1 on, even with the copies")
        .arg(setting(sweep, *from.alone));
  if (from.withCopies) {
    return Tr::
        tr("The GPU beats the best CPU code from %1 on, or from %2 if the data is already there")
            .arg(setting(sweep, *from.withCopies), count(from.alone.value_or(*from.withCopies)));
  }
  if (from.alone) {
    return Tr::
        tr("The kernel beats the best CPU code from %1 on, but with the copies the CPU ends ahead")
            .arg(setting(sweep, *from.alone));
  }
  return Tr::tr("The best CPU code ends ahead of the GPU, even without the copies");
}

// Names the best value for the variant that the parameter affects most. CPU variants count only in
// a sweep of the size, since a launch's shape cannot affect them. A spread under 10% may be noise,
// and is ignored.
QString bestSetting(const Sweep& sweep) {
  QString text;
  double widest = 1.1;
  for (const Variant& variant : experimentNamed(sweep.experiment).variants) {
    QMap<double, qint64> valueBySpeed;
    for (const Report& point : sweep.points) {
      if (const Result* result = point.find(variant.id); result && result->timed())
        valueBySpeed[required(Comparison(point).throughput(*result))] = sweep.valueAt(point);
    }
    if (text.isEmpty() && !valueBySpeed.isEmpty())
      text = Tr::tr("These points show no clear best value of “%1”").arg(labelOf(sweep));
    if (valueBySpeed.isEmpty() || (variant.role == Role::Cpu && !isOfSize(sweep)) ||
        valueBySpeed.lastKey() / valueBySpeed.firstKey() <= widest)
      continue;
    widest = valueBySpeed.lastKey() / valueBySpeed.firstKey();
    text = Tr::tr("“%1” has its highest throughput at %2")
               .arg(translated(variant.name), setting(sweep, valueBySpeed.last()));
  }
  return text;
}

}  // namespace

bool isOfSize(const Sweep& sweep) {
  const Experiment& experiment = experimentNamed(sweep.experiment);
  return sweep.points.size() > 1 && experiment.work(sweep.points.first().parameters) !=
                                        experiment.work(sweep.points.last().parameters);
}

QString headline(const Sweep& sweep) {
  const Overtaking from = overtaking(sweep);
  const bool onCpu = std::ranges::any_of(sweep.results(), &Result::kernelOnCpu);
  QString finding =
      from.compared && isOfSize(sweep) && !onCpu ? cpuVersusGpu(sweep, from) : bestSetting(sweep);
  const bool stopped = std::ranges::count(sweep.results(), Status::Cancelled, &Result::status) > 0;
  if (!stopped || finding.isEmpty()) return finding;
  return Tr::tr("Stopped early. So far: %1").arg(finding);
}

QString heldFixed(const Sweep& sweep) {
  if (sweep.points.isEmpty()) return {};
  const Experiment& experiment = experimentNamed(sweep.experiment);
  Parameters fixed = sweep.points.first().parameters;
  for (const QString& key : experiment.parameter(sweep.key).shorthandFor + QStringList{sweep.key})
    fixed.remove(key);
  return settings(experiment, fixed);
}

Table sweepTable(const Sweep& sweep, Reader reader) {
  QList<Table> tables;
  Table whole;
  for (const Report& point : sweep.points) {
    tables << resultTable(point, reader);
    if (whole.columns.isEmpty() || !countsOf(point).isEmpty())
      whole.columns = tables.last().columns;
  }
  // Cells are matched by column title: a point that was too large to simulate has no counts, so its
  // table has different columns.
  for (qsizetype at = 0; at < tables.size(); ++at) {
    const qint64 value = sweep.valueAt(sweep.points[at]);
    for (const QStringList& cells : tables[at].rows) {
      QStringList row{reader == Reader::Person ? count(value) : QString::number(value)};
      for (const Column& column : whole.columns) {
        const auto match = std::ranges::find(tables[at].columns, column.title, &Column::title);
        row << cells.value(match - tables[at].columns.begin());
      }
      whole.rows << row;
    }
  }
  whole.columns.prepend({labelOf(sweep), true});
  return whole;
}

}  // namespace gpulab::text
