// The type of a kernel parameter or array element: its size and kind, and how to read and write it.
#pragma once

#include <QString>

namespace gpulab::compiler {

struct ValueType {
  enum class Number { None, Signed, Unsigned, Floating };

  // Knows the built-in types, the standard's names for integers, __half and CUDA's vectors. Any
  // other type has no size until a compiler has been asked.
  static ValueType named(const QString& text);

  bool isNumber() const { return number != Number::None; }
  bool isWhole() const { return number == Number::Signed || number == Number::Unsigned; }
  int partBytes() const { return bytes / parts; }

  // Reads one component, little-endian. A long double holds every 64-bit integer exactly.
  long double read(const char* part) const;
  void write(char* part, long double value) const;

  QString name{};
  int bytes = 0;
  Number number = Number::None;
  int parts = 1;  // The number of vector components: 3 for a uchar3.
};

}  // namespace gpulab::compiler
