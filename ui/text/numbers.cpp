#include "ui/text/numbers.h"

#include <QLocale>
#include <algorithm>
#include <cmath>

#include "ui/text/tr.h"

namespace gpulab::text {

QString count(qint64 number) { return QLocale().toString(number); }

QString shortCount(qint64 number) {
  const QString digits = QString::number(number);
  if (digits.size() < 3 || digits != "1" + QString(digits.size() - 1, '0')) return count(number);
  QString text = "10";
  for (const QChar digit : QString::number(digits.size() - 1))
    text += QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
  return text;
}

QString figure(double number, int digits) {
  if (number == 0) return count(0);
  const int magnitude = static_cast<int>(std::floor(std::log10(std::abs(number))));
  const int decimals = std::clamp(digits - 1 - magnitude, 0, 12);
  const double scale = std::pow(10.0, decimals);
  return QLocale().toString(std::round(number * scale) / scale, 'f',
                            QLocale::FloatingPointShortest);
}

QString duration(double milliseconds) {
  // The limits sit where rounding would otherwise print "1,000 ms".
  if (milliseconds >= 999.5 || milliseconds == 0)
    return Tr::tr("%1 s").arg(figure(milliseconds / 1e3));
  if (milliseconds >= 999.5e-3) return Tr::tr("%1 ms").arg(figure(milliseconds));
  if (milliseconds >= 999.5e-6) return Tr::tr("%1 µs").arg(figure(milliseconds * 1e3));
  return Tr::tr("%1 ns").arg(figure(milliseconds * 1e6));
}

QString ratio(double times) { return figure(times, 2) + "×"; }

QString bytes(qint64 size) {
  constexpr double mebibyte = 1 << 20, gibibyte = 1 << 30;
  if (size >= gibibyte) return Tr::tr("%1 GiB").arg(figure(size / gibibyte));
  if (size < 1024) return Tr::tr("%1 B").arg(count(size));
  if (size < mebibyte) return Tr::tr("%1 KiB").arg(figure(size / 1024.0));
  return Tr::tr("%1 MiB").arg(figure(size / mebibyte));
}

QString energy(double joules) {
  if (joules >= 1) return Tr::tr("%1 J").arg(figure(joules));
  return Tr::tr("%1 mJ").arg(figure(1000 * joules));
}

QString percent(double share) { return Tr::tr("%1%").arg(figure(100 * share, 2)); }

QString celsius(double degrees) { return count(std::lround(degrees)) + " °C"; }

QString error(double relative) {
  return relative == 0 ? count(0) : QLocale().toString(relative, 'e', 1).toLower();
}

QString computeCapability(int tenths) { return QString::number(tenths / 10.0, 'f', 1); }

QString throughputUnit(WorkUnit unit) {
  if (unit == WorkUnit::Number) return Tr::tr("billion/s");
  return unit == WorkUnit::Flop ? Tr::tr("GFLOP/s") : Tr::tr("GB/s");
}

}  // namespace gpulab::text
