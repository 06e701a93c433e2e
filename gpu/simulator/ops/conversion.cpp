#include "gpu/simulator/ops/floats.h"
#include "gpu/simulator/ops/lanewise.h"
#include "gpu/simulator/ptx/statement.h"

namespace gpulab::sim {
namespace {

Word highestOf(Type type) { return lowBits(type.bits - (type.isSigned() ? 1 : 0)); }
Word lowestOf(Type type) { return type.isSigned() ? ~highestOf(type) : 0; }

Word integerToInteger(const Form& f, Word a) { return f.type.extend(f.source.extend(a)); }

Word integerToClamped(const Form& f, Word a) {
  const Word value = f.source.extend(a);
  if (!f.source.isSigned() || value >> 63 == 0) return std::min(value, highestOf(f.type));
  return f.type.isSigned() ? std::max(value, lowestOf(f.type)) : 0;
}

template <typename Number>
Word toFloat(const Form& f, Number value) {
  if (f.type.bits == 64) return std::bit_cast<Word>(saturated(f, static_cast<double>(value)));
  if (f.type.bits == 32) return fromSingle(f, static_cast<float>(value));
  Form keeping = f;
  keeping.flushes = false;  // Here .ftz concerns only 32-bit floats.
  return fromHalf(keeping, static_cast<double>(value));
}

Word integerToFloat(const Form& f, Word a) {
  const Word value = f.source.extend(a);
  return f.source.isSigned() ? toFloat(f, static_cast<std::int64_t>(value)) : toFloat(f, value);
}

Word floatToInteger(const Form& f, Word a) {
  const double value = std::nearbyint(toDouble(f, a));
  if (std::isnan(value)) {
    const bool wide = f.type.bits == 64 || f.source.bits == 64;
    return wide ? f.type.extend(Word{1} << (f.type.bits - 1)) : 0;
  }
  const double beyond = std::ldexp(1.0, f.type.bits - (f.type.isSigned() ? 1 : 0));
  if (value >= beyond) return highestOf(f.type);
  if (value <= (f.type.isSigned() ? -beyond : 0)) return lowestOf(f.type);
  return value < 0 ? -static_cast<Word>(-value) : static_cast<Word>(value);
}

Word floatToFloat(const Form& f, Word a) { return toFloat(f, toDouble(f, a)); }
Word floatToWholeFloat(const Form& f, Word a) { return toFloat(f, std::nearbyint(toDouble(f, a))); }
Word floatsToPair(const Form& f, Word high, Word low) {
  return floatToFloat(f, high) << 16 | floatToFloat(f, low);
}

// To ten bits of fraction, with ties away from zero.
Word floatToTf32(const Form& f, Word a) {
  constexpr int dropped = 13;
  const Word half = std::isfinite(toSingle(f, a)) ? Word{1} << (dropped - 1) : 0;
  return (a + half) & ~lowBits(dropped);
}

}  // namespace

bool decodeConversion(Statement& s) {
  if (s.opcode() != "cvt") return false;
  if (s.take(".tf32")) {
    s.require(s.take(".rna") && s.take(".f32"));
    s.computeAll(lanewise<floatToTf32>, {}, 1);
    return true;
  }
  Form form = s.takeForm();
  form.source = s.takeType();
  s.require(!form.source.paired);
  const auto toWhole = s.takeOneOf({".rni", ".rzi", ".rmi", ".rpi"});
  if (toWhole) form.rounding = static_cast<Rounding>(*toWhole);

  if (form.type.paired) {
    s.require(form.source.isFloat());
    s.computeAll(lanewise<floatsToPair>, form, 2);
  } else if (form.source.isFloat() && form.type.isFloat()) {
    s.computeAll(toWhole ? lanewise<floatToWholeFloat> : lanewise<floatToFloat>, form, 1);
  } else if (form.source.isFloat()) {
    s.computeAll(lanewise<floatToInteger>, form, 1);
  } else if (form.type.isFloat()) {
    s.computeAll(lanewise<integerToFloat>, form, 1);
  } else if (form.saturates) {
    s.computeAll(lanewise<integerToClamped>, form, 1);
  } else {
    s.computeAll(lanewise<integerToInteger>, form, 1).spread = TaintRule::Bitwise;
  }
  return true;
}

}  // namespace gpulab::sim
