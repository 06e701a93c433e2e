// Formats numbers and units in the current language.
#pragma once

#include <QString>

#include "gpu/experiments/experiment.h"

namespace gpulab::text {

constexpr auto noValue = "—";

QString count(qint64 number);
// Like count(), but writes a power of ten as 10⁹, to keep an axis label short.
QString shortCount(qint64 number);
// Rounds to that many significant digits, but keeps every digit before the decimal point, and never
// uses an exponent.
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
