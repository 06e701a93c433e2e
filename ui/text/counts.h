// The simulator's counts, such as sectors and shared-memory passes, as phrases and tables.
#pragma once

#include "gpu/results/report.h"
#include "ui/text/table.h"

namespace gpulab::text {

QString sectors(double value);
QString passes(double value);

// Such as "4 blocks of 250 threads". With `asGroups`, it says "groups", as OpenCL does.
QString launch(const Launch& launch, bool asGroups);
// What the result's kernel printed with printf, on one line.
QString printed(const Result& result);

// Why a variant is faster than the one before, such as "4 sectors a write, down from 32". Empty if
// the variant names no metric.
QString cause(const Variant& variant, const QMap<QString, Counters>& byVariant);
QMap<QString, Counters> countsOf(const Report& report);

// The causes, findings and printed text of the simulated results, a line each.
QString simulatorNotes(const Report& report);

// Whether a cost is more than one and a half times the least possible.
constexpr bool isCostly(qint64 cost, qint64 fewest) { return 2 * cost > 3 * fewest; }

struct LineNote {
  QString text{};
  bool costly = false;
};
LineNote lineNote(const Counters& counters);

// The problem's size, such as "64×64".
QString sizeOf(const Experiment& experiment, const Parameters& values);
QString mergedLoadsCaveat();

Table countTable(const QString& heading, const QList<std::pair<QString, Counters>>& rows,
                 Reader reader);

}  // namespace gpulab::text
