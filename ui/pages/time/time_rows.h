// Turns a report into the rows of the Time page's bar chart, with their notes and tool tips.
#pragma once

#include "gpu/simulator/run_log.h"
#include "ui/charts/time_chart.h"

namespace gpulab {

class Lab;
struct Report;

// A row for each result on show, and for each variant that is still to come.
QList<TimeRow> timeRows(const Lab& lab, const Report& report,
                        const QMap<QString, Counters>& counts);

}  // namespace gpulab
