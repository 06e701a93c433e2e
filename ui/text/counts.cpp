#include "ui/text/counts.h"

#include "ui/text/coverage.h"
#include "ui/text/findings.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"

namespace gpulab::text {
namespace {

double per(const Counters& counters, Count amount, Count unit) {
  return counters[unit] == 0 ? 0 : static_cast<double>(counters[amount]) / counters[unit];
}

double valueOf(Metric metric, const Counters& counters) {
  switch (metric) {
    case Metric::SectorsPerWrite:
      return per(counters, Count::GlobalStoreSectors, Count::GlobalStoreRequests);
    case Metric::PassesPerRead:
      return per(counters, Count::SharedLoadWavefronts, Count::SharedLoadRequests);
    case Metric::LoadsPerWarp:
      return per(counters, Count::GlobalLoadRequests, Count::Warps);
    case Metric::GlobalLoads:
      return counters[Count::GlobalLoadRequests];
    case Metric::SharedReads:
      return counters[Count::SharedLoadRequests];
    case Metric::Barriers:
      return counters[Count::Barriers];
    case Metric::None:
    case Metric::Launch:
      break;
  }
  return 0;
}

// Whether to print the value as a whole number, which takes Qt's plural forms. A fraction needs a
// message of its own, since Russian inflects the noun differently after one.
bool isWhole(double value) { return std::abs(value - std::round(value)) < 0.05 || value >= 10; }
int whole(double value) { return static_cast<int>(std::lround(value)); }
QString amount(double value) { return isWhole(value) ? count(whole(value)) : figure(value, 2); }

QString phrase(Metric metric, double value) {
  switch (metric) {
    case Metric::SectorsPerWrite:
      return Tr::tr("%1 a write").arg(sectors(value));
    case Metric::PassesPerRead:
      return Tr::tr("%1 a shared read").arg(passes(value));
    case Metric::LoadsPerWarp:
      return isWhole(value) ? Tr::tr("%Ln load(s) a warp", nullptr, whole(value))
                            : Tr::tr("%1 loads a warp").arg(amount(value));
    case Metric::GlobalLoads:
      return Tr::tr("%Ln global load(s)", nullptr, whole(value));
    case Metric::SharedReads:
      return Tr::tr("%Ln shared read(s)", nullptr, whole(value));
    default:
      return Tr::tr("%Ln barrier wait(s)", nullptr, whole(value));
  }
}

// Totals depend on the size that was simulated, so only their ratio is told.
QString fewer(Metric metric, double times) {
  return (metric == Metric::GlobalLoads   ? Tr::tr("%1× fewer global loads")
          : metric == Metric::SharedReads ? Tr::tr("%1× fewer shared reads")
                                          : Tr::tr("%1× fewer barriers"))
      .arg(amount(times));
}

}  // namespace

QString sectors(double value) {
  return isWhole(value) ? Tr::tr("%Ln sector(s)", nullptr, whole(value))
                        : Tr::tr("%1 sectors").arg(amount(value));
}

QString passes(double value) {
  return isWhole(value) ? Tr::tr("%Ln pass(es)", nullptr, whole(value))
                        : Tr::tr("%1 passes").arg(amount(value));
}

QString launch(const Launch& launch, bool asGroups) {
  return Tr::tr("%1 of %2", "groups of threads")
      .arg(asGroups ? Tr::tr("%Ln group(s)", nullptr, launch.grid.x)
                    : Tr::tr("%Ln block(s)", nullptr, launch.grid.x),
           Tr::tr("%Ln thread(s)", "in each group", launch.block.x));
}

QString printed(const Result& result) {
  const QString text = result.log ? result.log->printed : result.execution.printed;
  return text.isEmpty() ? text : "printf: " + text.simplified().left(200);
}

QString cause(const Variant& variant, const QMap<QString, Counters>& byVariant) {
  const Metric metric = variant.metric;
  const double now = valueOf(metric, byVariant.value(variant.id));
  const double before = valueOf(metric, byVariant.value(variant.previous));
  if (now == 0) return {};
  if (before == 0) return phrase(metric, now);
  const bool isTotal =
      metric == Metric::GlobalLoads || metric == Metric::SharedReads || metric == Metric::Barriers;
  if (isTotal && before >= 1.05 * now) return fewer(metric, before / now);
  if (amount(now) == amount(before)) return Tr::tr("%1, as before").arg(phrase(metric, now));
  return (now < before ? Tr::tr("%1, down from %2") : Tr::tr("%1, up from %2"))
      .arg(phrase(metric, now), amount(before));
}

QMap<QString, Counters> countsOf(const Report& report) {
  QMap<QString, Counters> counts;
  for (const Result& result : report.results) {
    if (result.log) counts[result.variant] = result.log->total;
  }
  return counts;
}

QString simulatorNotes(const Report& report) {
  // Sampled variants are not compared, since their totals cover only a part of the work.
  QMap<QString, Counters> comparable = countsOf(report);
  const QStringList sampled = sampledVariants(report);
  for (const QString& variant : sampled) comparable.remove(variant);
  QStringList lines;
  bool usesShared = false;
  for (const Result& result : report.results) {
    if (!result.log) continue;
    const Variant& variant = experimentNamed(report.experiment).variant(result.variant);
    if (const QString cause = text::cause(variant, comparable); !cause.isEmpty())
      lines << translated(variant.name) + ": " + cause;
    if (sampled.contains(variant.id))
      lines << translated(variant.name) + ": " + checkedBlocks(result.log->coverage);
    for (const Finding& finding : result.log->findings)
      lines << located(variant.source.section('/', -1), finding);
    if (!result.log->printed.isEmpty()) lines << result.log->printed.trimmed();
    usesShared |= result.log->total[Count::SharedRequests] > 0;
  }
  if (!sampled.isEmpty()) lines << samplingCaveat();
  if (usesShared) lines << mergedLoadsCaveat();
  return lines.join('\n');
}

LineNote lineNote(const Counters& counters) {
  QStringList parts;
  const auto tell = [&](const QString& pattern, Count cost, Count requests,
                        QString (*unit)(double)) {
    if (counters[requests] > 0) parts << pattern.arg(unit(per(counters, cost, requests)));
  };
  tell(Tr::tr("%1 a read"), Count::GlobalLoadSectors, Count::GlobalLoadRequests, sectors);
  tell(Tr::tr("%1 a write"), Count::GlobalStoreSectors, Count::GlobalStoreRequests, sectors);
  tell(Tr::tr("%1 in shared memory"), Count::SharedWavefronts, Count::SharedRequests, passes);
  if (counters[Count::DivergentBranches] > 0)
    parts << Tr::tr("splits %Ln time(s)", nullptr,
                    static_cast<int>(counters[Count::DivergentBranches]));
  const qint64 allSectors =
      counters[Count::GlobalLoadSectors] + counters[Count::GlobalStoreSectors];
  return {parts.join(" · "),
          isCostly(allSectors, counters[Count::GlobalFewestSectors]) ||
              isCostly(counters[Count::SharedWavefronts], counters[Count::SharedFewestWavefronts])};
}

QString sizeOf(const Experiment& experiment, const Parameters& values) {
  QStringList sides;
  for (const Parameter& parameter : experiment.parameters) {
    if (experiment.countAt.contains(parameter.key))
      sides << count(values[parameter.key].toLongLong());
  }
  return sides.join("×");
}

QString mergedLoadsCaveat() {
  return Tr::tr(
      "Counts follow the PTX: a GPU may merge neighbouring shared reads, and so need fewer "
      "passes.");
}

Table countTable(const QString& heading, const QList<std::pair<QString, Counters>>& rows,
                 Reader reader) {
  const QList<std::tuple<QString, Count, QString>> columns{
      {Tr::tr("Loads"), Count::GlobalLoadRequests, "load"},
      {Tr::tr("Sectors read"), Count::GlobalLoadSectors, "sector"},
      {Tr::tr("Stores"), Count::GlobalStoreRequests, "store"},
      {Tr::tr("Sectors written"), Count::GlobalStoreSectors, "sector"},
      {Tr::tr("Shared passes"), Count::SharedWavefronts, "wavefront"},
      {Tr::tr("Divergences"), Count::DivergentBranches, "divergence"}};
  Table table{{{heading}}};
  for (const auto& [title, which, term] : columns) table.columns << Column{title, true, term};
  for (const auto& [name, counters] : rows) {
    QStringList row{name};
    for (const auto& [title, which, term] : columns)
      row << (reader == Reader::Person ? count(counters[which]) : QString::number(counters[which]));
    table.rows << row;
  }
  return table;
}

}  // namespace gpulab::text
