// Converts between a register's bits and the host's floating-point numbers. The interpreter sets
// the host's rounding mode to the instruction's, so plain casts and arithmetic round as the GPU
// does.
#pragma once

#include <algorithm>
#include <cmath>

#include "gpu/simulator/ptx/instruction.h"

namespace gpulab::sim {

template <typename Number>
Number flushed(const Form& form, Number value) {
  return form.flushes && std::fpclassify(value) == FP_SUBNORMAL ? std::copysign(Number{0}, value)
                                                                : value;
}

template <typename Number>
Number saturated(const Form& form, Number value) {
  if (!form.saturates) return value;
  return value > 0 ? std::min(value, Number{1}) : 0;
}

inline float toSingle(const Form& form, Word bits) {
  return flushed(form, std::bit_cast<float>(static_cast<std::uint32_t>(bits)));
}

// A GPU has one NaN for every result narrower than a double.
inline Word fromSingle(const Form& form, float value) {
  value = saturated(form, flushed(form, value));
  return std::isnan(value) ? 0x7FFFFFFF : std::bit_cast<std::uint32_t>(value);
}

struct HalfLayout {
  explicit HalfLayout(Type type)
      : fractionBits(type.kind == Type::Kind::Float ? 10 : 7),
        lowestExponent(type.kind == Type::Kind::Float ? -14 : -126),
        infinity(lowBits(15) & ~lowBits(fractionBits)) {}

  int fractionBits, lowestExponent;
  Word infinity;
};

inline double toHalf(Type type, bool flushes, Word bits) {
  const HalfLayout half(type);
  const Word magnitude = bits & lowBits(15);
  const int field = static_cast<int>(magnitude >> half.fractionBits);
  const Word digits = (bits & lowBits(half.fractionBits)) | Word{field != 0} << half.fractionBits;
  double value =
      std::ldexp(digits, std::max(field - 1, 0) + half.lowestExponent - half.fractionBits);
  if (magnitude >= half.infinity) value = magnitude == half.infinity ? INFINITY : NAN;
  if (flushes && field == 0) value = 0;
  return (bits & 0x8000) != 0 ? -value : value;
}

inline Word fromHalf(const Form& form, double value) {
  value = saturated(form, value);
  if (std::isnan(value)) return 0x7FFF;
  const HalfLayout half(form.type);
  const Word sign = std::signbit(value) ? 0x8000 : 0;
  if (std::isinf(value) || value == 0) return sign | (value == 0 ? 0 : half.infinity);

  const int exponent = std::max(std::ilogb(value), half.lowestExponent);
  const double digits = std::abs(std::nearbyint(std::ldexp(value, half.fractionBits - exponent)));
  const Word magnitude = (static_cast<Word>(exponent - half.lowestExponent) << half.fractionBits) +
                         static_cast<Word>(digits);
  if (form.flushes && magnitude >> half.fractionBits == 0) return sign;
  const bool outwards = form.rounding == Rounding::Nearest ||
                        form.rounding == (sign != 0 ? Rounding::Down : Rounding::Up);
  return sign | std::min(magnitude, outwards ? half.infinity : half.infinity - 1);
}

// Converts a float of any width to a double, exactly.
inline double toDouble(const Form& form, Word bits) {
  if (form.source.bits == 64) return std::bit_cast<double>(bits);
  return form.source.bits == 32 ? toSingle(form, bits) : toHalf(form.source, form.flushes, bits);
}

}  // namespace gpulab::sim
