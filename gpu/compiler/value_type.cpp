#include "gpu/compiler/value_type.h"

#include <QFloat16>
#include <QMap>
#include <QRegularExpression>
#include <QtEndian>

namespace gpulab::compiler {
namespace {

// Calls `use` with a value of the C++ type of one part.
template <typename Use>
auto withPartType(const ValueType& type, const Use& use) {
  const int bytes = type.partBytes();
  const auto either = [&](auto withSign, auto without) {
    if (type.number == ValueType::Number::Signed) return use(withSign);
    return use(without);
  };
  if (type.number == ValueType::Number::Floating) {
    if (bytes == 2) return use(qfloat16());
    if (bytes == 4) return use(0.0F);
    return use(0.0);
  }
  if (bytes == 1) return either(qint8{0}, quint8{0});
  if (bytes == 2) return either(qint16{0}, quint16{0});
  if (bytes == 4) return either(0, 0U);
  return either(0LL, 0ULL);
}

}  // namespace

ValueType ValueType::named(const QString& text) {
  static const QRegularExpression fixed(R"(^(u?)int(8|16|32|64)_t$)");
  static const QRegularExpression word(
      R"(^(u|unsigned ?|signed ?)?(char|short|int|long ?long|long|float|double|bool|half|)(?: int)?([1-4]?)$)");
  static const QMap<QString, int> sizes{{"char", 1}, {"bool", 1}, {"short", 2}, {"half", 2},
                                        {"int", 4},  {"", 4},     {"float", 4}};
  const QString name = text.simplified().remove("std::");
  if (name == "size_t") return {name, 8, Number::Unsigned};
  if (const auto match = fixed.match(name); match.hasMatch())
    return {name, match.captured(2).toInt() / 8,
            match.captured(1).isEmpty() ? Number::Signed : Number::Unsigned};

  const auto match = word.match(name == "__half" ? "half" : name);
  const QString base = match.captured(2);
  if (!match.hasMatch() || (base.isEmpty() && !name.endsWith("signed"))) return {text};
  const int parts = std::max(1, match.captured(3).toInt());
  return {name, sizes.value(base, 8) * parts,
          base == "float" || base == "double" || base == "half" ? Number::Floating
          : name.startsWith('u') || base == "bool"              ? Number::Unsigned
                                                                : Number::Signed,
          parts};
}

long double ValueType::read(const char* part) const {
  return withPartType(*this, [&]<typename Part>(Part) {
    return static_cast<long double>(qFromUnaligned<Part>(part));
  });
}

// A negative number wraps round in an unsigned type, as it does in C.
void ValueType::write(char* part, long double value) const {
  withPartType(*this, [&]<typename Part>(Part) {
    if constexpr (std::is_integral_v<Part>)
      qToUnaligned(static_cast<Part>(static_cast<qint64>(value)), part);
    else if constexpr (std::is_same_v<Part, qfloat16>)
      qToUnaligned(qfloat16(static_cast<float>(value)), part);
    else
      qToUnaligned(static_cast<Part>(value), part);
  });
}

}  // namespace gpulab::compiler
