#include "gpu/simulator/interpreter/printf_format.h"

#include <QRegularExpression>
#include <algorithm>
#include <cstdio>

namespace gpulab::sim {
namespace {

constexpr int widestField = 4096;

template <typename Value>
std::string printedAs(const QString& conversion, Value value) {
  const QByteArray pattern = conversion.toLatin1();
  std::string text(std::max(0, std::snprintf(nullptr, 0, pattern.constData(), value)), '\0');
  std::snprintf(text.data(), text.size() + 1, pattern.constData(), value);
  return text;
}

int fieldOf(const QString& written, const PrintfArguments& arguments) {
  const int value = written == "*" ? static_cast<int>(arguments.next(4)) : written.toInt();
  return std::clamp(value, -widestField, widestField);
}

// The conversion is rebuilt from its matched parts, so that a kernel can never pass an arbitrary
// format, such as %n, to the host's snprintf.
std::string converted(const QRegularExpressionMatch& match, const PrintfArguments& arguments) {
  const QString letter = match.captured("letter");
  if (letter.isEmpty()) return "%";
  QString pattern = '%' + match.captured("flags");
  if (const int width = fieldOf(match.captured("width"), arguments))
    pattern += QString::number(width);
  if (match.hasCaptured("precision")) {
    if (const int precision = fieldOf(match.captured("precision"), arguments); precision >= 0)
      pattern += '.' + QString::number(precision);
  }

  const QString size = match.captured("size");
  if (letter == "s" || letter == "p") {
    const Word address = arguments.next(8);
    if (address == 0) return printedAs(pattern + 's', letter == "s" ? "(null)" : "(nil)");
    if (letter == "s") return printedAs(pattern + 's', arguments.textAt(address).c_str());
    return printedAs(pattern.insert(1, '#') + "llx", static_cast<unsigned long long>(address));
  }
  if (QString("fFeEgGaA").contains(letter))
    return printedAs(pattern + letter, std::bit_cast<double>(arguments.next(8)));
  if (letter == "c") return printedAs(pattern + letter, static_cast<int>(arguments.next(4)));
  if (size.isEmpty() || size.startsWith('h'))
    return printedAs(pattern + size + letter, static_cast<int>(arguments.next(4)));
  return printedAs(pattern + "ll" + letter, static_cast<long long>(arguments.next(8)));
}

}  // namespace

std::string formatPrintf(const std::string& format, const PrintfArguments& arguments) {
  static const QRegularExpression conversion(
      R"(%%|%(?<flags>[-+ #0]{0,5})(?<width>\*|[0-9]{0,4})(?:\.(?<precision>\*|[0-9]{0,4}))?)"
      R"((?<size>hh|h|ll|l|z)?(?<letter>[diouxXcfFeEgGaAsp]))");
  std::string text;
  std::size_t done = 0;
  // In Latin-1 a letter is a byte, so the positions of matches hold for the format's own bytes.
  for (const QRegularExpressionMatch& match :
       conversion.globalMatch(QString::fromLatin1(format.data(), std::ssize(format)))) {
    text.append(format, done, match.capturedStart() - done).append(converted(match, arguments));
    done = match.capturedEnd();
  }
  return text.append(format, done);
}

}  // namespace gpulab::sim
