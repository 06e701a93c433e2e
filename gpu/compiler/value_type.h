#pragma once

#include <QString>

namespace gpulab::compiler {

// What a parameter or the cell of an array holds.
struct ValueType {
  enum class Number { None, Signed, Unsigned, Floating };

  // Knows the built-in types, the standard's names for integers, __half and CUDA's vectors. Any
  // other type has no size until a compiler has been asked.
  static ValueType named(const QString& text);

  bool isNumber() const { return number != Number::None; }
  bool isWhole() const { return number == Number::Signed || number == Number::Unsigned; }
  int partBytes() const { return bytes / parts; }

  // One part, little-endian. A long double holds every 64-bit integer.
  long double read(const char* part) const;
  void write(char* part, long double value) const;

  QString name{};
  int bytes = 0;
  Number number = Number::None;
  int parts = 1;  // Three for a uchar3.
};

}  // namespace gpulab::compiler
