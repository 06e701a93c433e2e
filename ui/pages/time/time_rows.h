// Turns a report into the rows of the Time page's bar chart, with their notes and tool tips.
#pragma once

#include "gpu/simulator/run_log.h"
#include "ui/charts/time_chart.h"

namespace gpulab {

class Lab;
struct Report;

// Which rows give their gain over the step before.
enum class GainsShown { All, WithACause };

// Whether any kernel can be compared with the step before it.
bool hasGains(const Report& report);
// A row for each result on show, and for each variant that is still to come.
QList<TimeRow> timeRows(const Lab& lab, const Report& report, const QMap<QString, Counters>& counts,
                        GainsShown gains);

}  // namespace gpulab
