#pragma once

#include <QString>

#include "gpu/experiments/experiment.h"

// Numbers and units in the current language.
namespace gpulab::text {

constexpr auto noValue = "—";

QString count(qint64 number);
// For an axis: a power of ten as 10⁹.
QString shortCount(qint64 number);
// Rounded to that many significant digits, but never beyond the units, and without an exponent.
QString figure(double number, int digits = 3);
QString duration(double milliseconds);
QString ratio(double times);
QString bytes(qint64 size);
QString energy(double joules);
QString percent(double share);
QString celsius(double degrees);
QString error(double relative);
QString computeCapability(int tenths);
QString throughputUnit(WorkUnit unit);

}  // namespace gpulab::text
