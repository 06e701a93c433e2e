// Sentences about a report, shared by the window and the terminal. Each is empty when the report
// gives it nothing to say.
#pragma once

#include "gpu/device/device_info.h"
#include "gpu/results/report.h"

namespace gpulab::text {

QString headline(const Report& report);
// The timed result that the headline is about, or null.
const Result* headlinedResult(const Report& report);
// Compares the time of the user's kernel with that of the fastest built-in GPU variant.
QString userKernelStanding(const Report& report);

struct Verification {
  QString text;
  bool good = true;
};
Verification verification(const Report& report);

// Which figures were measured and which recorded, and on what.
QString provenance(const QList<Result>& results);
// Warns that the CPU was measured here while the GPU's times are recorded. Empty in any other case.
QString localCpuBesideRecording(const Report& report);
QString baseline(const Report& report);
// Times that others measured for these parameters, beside the report's totals.
QString published(const Report& report);
QString roundingError(const Result& result);
QString heatSummary(const HeatLog& log);
// The heat test's joules for one result of each variant.
QString energySummary(const Report& report);
QString pinnedNote();
// Such as "Width = 64 · Input = Counting up".
QString settings(const Experiment& experiment, const Parameters& values);

QString variantName(const Report& report, const QString& variant);
// Appends a remote machine's name, as in "H100 [gpu1]". `machine` is empty for the local one.
QString onMachine(const QString& name, const QString& machine);
QString deviceName(const DeviceInfo& device);
QString day(const QDateTime& date);

}  // namespace gpulab::text
