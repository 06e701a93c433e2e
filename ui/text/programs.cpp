#include "ui/text/programs.h"

#include "ui/text/counts.h"
#include "ui/text/coverage.h"
#include "ui/text/findings.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"

namespace gpulab::text {

QString endingOf(const programs::ProgramLog& log) {
  if (!log.exit) return Tr::tr("The program does not compile.");
  if (log.stopped) return Tr::tr("The program was stopped before its end.");
  if (*log.exit != 0) return Tr::tr("The program ended with exit status %1.").arg(*log.exit);
  if (!log.findings.isEmpty()) return Tr::tr("The program ran to its end, with faults.");
  if (!log.isSimulated()) {
    return std::ranges::count(log.warnings, Cause::GpuError, &Finding::cause) > 0
               ? Tr::tr("The program ran to its end, but a CUDA call failed on the GPU.")
               : Tr::tr("The program finished on the GPU. Only the simulator looks for bugs.");
  }
  if (log.launches.isEmpty()) return Tr::tr("The program ran to its end, and launched no kernel.");
  if (std::ranges::any_of(log.launches,
                          [](const auto& launch) { return launch.sample.has_value(); }))
    return Tr::tr(
        "The program ran to its end with no fault found, but only chosen blocks had every check.");
  return Tr::tr("The program ran to its end, and the simulator found no fault.");
}

QList<std::pair<QString, QString>> examples() {
  return {{"hello", Tr::tr("Hello, world")},
          {"square", Tr::tr("Copy, square, copy back")},
          {"add", Tr::tr("Add two vectors")},
          {"table", Tr::tr("A grid in two dimensions")},
          {"picture", Tr::tr("A thread for each pixel")},
          {"sum", Tr::tr("A sum in shared memory")},
          {"streams", Tr::tr("Three streams")}};
}

QString describeTrace(const ThreadState& state) {
  QStringList parts;
  for (const auto& [name, value] : state.variables)
    parts << name + " = " + value.value_or(Tr::tr("undefined"));
  return QString("%1:%2: %3: %4")
      .arg(state.site.file, QString::number(state.site.line), threadName(state.site),
           parts.join(", "));
}

Table countsByKernel(const programs::ProgramLog& log) {
  struct Sum {
    Counters counters{};
    Coverage coverage{};
  };
  QStringList order;
  QHash<QString, Sum> sums;
  bool anySampled = false;
  for (const programs::LaunchRecord& launch : log.launches) {
    if (!launch.counters && !launch.sample) continue;
    auto& [counters, coverage] = sums[launch.kernel];
    if (coverage.launches == 0) order << launch.kernel;
    const qint64 blocks = launch.launch.grid.volume();
    launch.sample ? coverage.add(launch.counters ? *launch.sample : Sample{.blocks = blocks})
                  : coverage.addWhole(blocks);
    counters += launch.counters.value_or(Counters{});
    anySampled |= coverage.isSampled();
  }
  QList<std::pair<QString, Counters>> rows;
  for (const QString& kernel : order) {
    const auto& [counters, coverage] = sums[kernel];
    rows.append(
        {coverage.launches > 1 ? kernel + " × " + count(coverage.launches) : kernel, counters});
  }
  Table table = countTable(Tr::tr("Kernel"), rows, Reader::Person);
  if (!anySampled) return table;
  table.columns.insert(1, {Tr::tr("Blocks counted"), true});
  for (qsizetype row = 0; row < order.size(); ++row)
    table.rows[row].insert(1, shareChecked(sums[order[row]].coverage));
  return table;
}

}  // namespace gpulab::text
