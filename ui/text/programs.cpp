#include "ui/text/programs.h"

#include "ui/text/counts.h"
#include "ui/text/numbers.h"
#include "ui/text/tr.h"

namespace gpulab::text {

QString endingOf(const programs::ProgramLog& log) {
  if (!log.exit) return Tr::tr("The program does not compile.");
  if (log.stopped) return Tr::tr("The program was stopped before its end.");
  if (*log.exit != 0) return Tr::tr("The program ended with exit status %1.").arg(*log.exit);
  if (!log.findings.isEmpty()) return Tr::tr("The program ran to its end, with faults.");
  if (log.launches.isEmpty()) return Tr::tr("The program ran to its end, and launched no kernel.");
  return Tr::tr("The program ran to its end, and the simulator found no fault.");
}

Table countsByKernel(const programs::ProgramLog& log) {
  QStringList order;
  QHash<QString, std::pair<qint64, Counters>> sums;
  for (const programs::LaunchRecord& launch : log.launches) {
    if (!launch.counters) continue;
    auto& [launches, counters] = sums[launch.kernel];
    if (launches++ == 0) order << launch.kernel;
    counters += *launch.counters;
  }
  QList<std::pair<QString, Counters>> rows;
  for (const QString& kernel : order) {
    const auto& [launches, counters] = sums[kernel];
    rows.append({launches > 1 ? kernel + " × " + count(launches) : kernel, counters});
  }
  return countTable(Tr::tr("Kernel"), rows, Reader::Person);
}

}  // namespace gpulab::text
