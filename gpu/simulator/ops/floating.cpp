#include <limits>

#include "gpu/simulator/ops/floats.h"
#include "gpu/simulator/ops/lanewise.h"
#include "gpu/simulator/ptx/statement.h"

namespace gpulab::sim {
namespace {

template <auto function>
Word onSingles(const Form& f, Word a, Word b, Word c) {
  return fromSingle(f, function(toSingle(f, a), toSingle(f, b), toSingle(f, c)));
}

template <auto function>
Word onDoubles(const Form& f, Word a, Word b, Word c) {
  const auto read = [&](Word bits) { return flushed(f, std::bit_cast<double>(bits)); };
  return std::bit_cast<Word>(flushed(f, function(read(a), read(b), read(c))));
}

// A double has so many more digits than a half that rounding twice does no harm.
template <auto function>
Word onHalves(const Form& f, Word a, Word b, Word c) {
  Word result = 0;
  for (int at = 0; at < f.type.width(); at += 16) {
    const auto read = [&](Word bits) { return toHalf(f.type, f.flushes, bits >> at); };
    result |= fromHalf(f, function(read(a), read(b), read(c))) << at;
  }
  return result;
}

// A fused multiply-add of halves is the one case where rounding twice can be wrong. So its sum is
// rounded to odd, which keeps an inexact result from looking like a tie.
constexpr auto fusedForHalves = [](double a, double b, double c) {
  const double product = a * b;
  const double sum = product + c;
  const double taken = sum - product;
  const double lost = (product - (sum - taken)) + (c - taken);
  if (!std::isfinite(sum) || lost == 0 || (std::bit_cast<Word>(sum) & 1) != 0) return sum;
  return std::nextafter(sum, lost * std::numeric_limits<double>::infinity());
};

struct FloatOpcode {
  std::string_view name;
  int inputs;
  Operation half, single, twice;

  Operation of(Type type) const {
    return type.bits == 16 ? half : type.bits == 32 ? single : twice;
  }
};

template <auto function, auto forHalves = function>
constexpr FloatOpcode opcode(std::string_view name, int inputs) {
  return {name, inputs, lanewise<onHalves<forHalves>>, lanewise<onSingles<function>>,
          lanewise<onDoubles<function>>};
}

// A NaN loses to a number, and -0 is below +0.
constexpr auto smallerFloat = [](auto a, auto b, auto) {
  return std::isnan(a) || b < a || (a == b && std::signbit(b)) ? b : a;
};
constexpr auto largerFloat = [](auto a, auto b, auto) {
  return std::isnan(a) || b > a || (a == b && std::signbit(a)) ? b : a;
};
constexpr auto fused = [](auto a, auto b, auto c) { return std::fma(a, b, c); };

// The approximate instructions get the host's result, which is at least as close.
constexpr std::array opcodes{
    opcode<[](auto a, auto b, auto) { return a + b; }>("add", 2),
    opcode<[](auto a, auto b, auto) { return a - b; }>("sub", 2),
    opcode<[](auto a, auto b, auto) { return a * b; }>("mul", 2),
    opcode<[](auto a, auto b, auto) { return a / b; }>("div", 2),
    opcode<fused, fusedForHalves>("fma", 3),
    opcode<fused, fusedForHalves>("mad", 3),
    opcode<smallerFloat>("min", 2),
    opcode<largerFloat>("max", 2),
    opcode<[](auto a, auto, auto) { return -a; }>("neg", 1),
    opcode<[](auto a, auto, auto) { return std::abs(a); }>("abs", 1),
    opcode<[](auto a, auto, auto) { return 1 / a; }>("rcp", 1),
    opcode<[](auto a, auto, auto) { return std::sqrt(a); }>("sqrt", 1),
    opcode<[](auto a, auto, auto) { return 1 / std::sqrt(a); }>("rsqrt", 1),
    opcode<[](auto a, auto, auto) { return std::sin(a); }>("sin", 1),
    opcode<[](auto a, auto, auto) { return std::cos(a); }>("cos", 1),
    opcode<[](auto a, auto, auto) { return std::tanh(a); }>("tanh", 1),
    opcode<[](auto a, auto, auto) { return std::log2(a); }>("lg2", 1),
    opcode<[](auto a, auto, auto) { return std::exp2(a); }>("ex2", 1),
};

Word copySign(const Form& f, Word sign, Word magnitude) {
  const Word rest = lowBits(f.type.bits - 1);
  return (sign & ~rest) | (magnitude & rest);
}

Word testClass(const Form& f, Word a) {
  const int kind =
      f.type.bits == 32 ? std::fpclassify(toSingle(f, a)) : std::fpclassify(toDouble(f, a));
  const std::array answers{
      kind != FP_NAN && kind != FP_INFINITE, kind == FP_INFINITE, kind != FP_NAN, kind == FP_NAN,
      kind == FP_NORMAL || kind == FP_ZERO,  kind == FP_SUBNORMAL};
  return answers[f.mode];
}

}  // namespace

Operation floatingSum(Type type) { return opcodes.front().of(type); }

bool decodeFloating(Statement& s) {
  const auto type = Type::named(s.modifiers.empty() ? "" : s.modifiers.back());
  if (!type || !type->isFloat()) return false;
  if (s.opcode() == "copysign") {
    s.computeAll(lanewise<copySign>, s.takeForm(), 2);
  } else if (s.opcode() == "testp") {
    Form form = s.takeForm();
    form.mode =
        s.takeRequired({".finite", ".infinite", ".number", ".notanumber", ".normal", ".subnormal"});
    s.computeAll(lanewise<testClass>, form, 1);
  } else {
    const auto* found = std::ranges::find(opcodes, s.opcode(), &FloatOpcode::name);
    if (found == opcodes.end()) return false;
    s.takeOneOf({".approx", ".full"});
    s.computeAll(found->of(*type), s.takeForm(), found->inputs);
  }
  return true;
}

}  // namespace gpulab::sim
