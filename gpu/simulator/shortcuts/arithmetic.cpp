// Fast paths for the instructions that real kernels spend their time in. `ops` defines what each
// one means, and a test checks that these agree with it.
#include <cmath>
#include <ranges>

#include "gpu/simulator/shortcuts/lane_loops.h"

namespace gpulab::sim {
namespace {

using U16 = std::uint16_t;
using S16 = std::int16_t;
using U32 = std::uint32_t;
using S32 = std::int32_t;
using S64 = std::int64_t;

// A GPU has one NaN for the results of single precision.
template <typename Number>
Number canonicalNan(Number value) {
  if constexpr (std::is_same_v<Number, float>) {
    const U32 bits = std::bit_cast<U32>(value);
    return std::bit_cast<float>(std::isnan(value) ? U32{0x7FFFFFFF} : bits);
  }
  return value;
}

// clang-format off
template <typename N> N sum(N a, N b) { return canonicalNan<N>(a + b); }
template <typename N> N difference(N a, N b) { return canonicalNan<N>(a - b); }
template <typename N> N product(N a, N b) { return canonicalNan<N>(a * b); }
template <typename N> N productPlus(N a, N b, N c) { return a * b + c; }
template <typename N> N ratio(N a, N b) { return canonicalNan(a / b); }
template <typename N> N reciprocal(N a) { return canonicalNan(1 / a); }
template <typename N> N root(N a) { return canonicalNan(std::sqrt(a)); }
template <typename N> N reciprocalRoot(N a) { return canonicalNan(1 / std::sqrt(a)); }
template <typename N> N fusedSum(N a, N b, N c) { return canonicalNan(std::fma(a, b, c)); }
template <typename N> N opposite(N a) { return canonicalNan<N>(-a); }
template <typename N> N magnitude(N a) { return canonicalNan(std::abs(a)); }
template <typename N> N least(N a, N b) { return std::min(a, b); }
template <typename N> N greatest(N a, N b) { return std::max(a, b); }
template <typename N> N bitAnd(N a, N b) { return a & b; }
template <typename N> N bitOr(N a, N b) { return a | b; }
template <typename N> N bitXor(N a, N b) { return a ^ b; }
template <typename N> N bitNot(N a) { return ~a; }
template <typename To, typename From> To converted(From a) { return canonicalNan(static_cast<To>(a)); }
// clang-format on

U32 maskIf(bool holds) { return -U32{holds}; }
U32 distance(S32 a) { return a < 0 ? -static_cast<U32>(a) : a; }
U32 pick(U32 a, U32 b, bool first) { return blend(a, b, maskIf(first)); }
U16 pickShort(U16 a, U16 b, bool first) { return pick(a, b, first); }
Halves pickWide(Halves a, Halves b, bool first) {
  return {pick(a.low, b.low, first), pick(a.high, b.high, first)};
}

// A NaN loses to a number, and -0 is below +0.
template <bool wantsLeast>
float extreme(float a, float b) {
  const U32 x = std::bit_cast<U32>(a);
  const U32 y = std::bit_cast<U32>(b);
  const U32 second = maskIf(std::isnan(a)) | maskIf(wantsLeast ? b < a : b > a) |
                     (maskIf(a == b) & maskIf(static_cast<S32>(wantsLeast ? y : x) < 0));
  return canonicalNan(std::bit_cast<float>(blend(y, x, second)));
}

U32 shiftedLeft(U32 a, U32 by) { return (a << (by & 31)) & maskIf(by < 32); }
U32 shiftedRight(U32 a, U32 by) { return (a >> (by & 31)) & maskIf(by < 32); }
S32 shiftedRightSigned(S32 a, U32 by) { return a >> std::min(by, 31U); }
Halves wideShiftedLeft(Halves a, U32 by) {
  return {shiftedLeft(a.low, by),
          shiftedLeft(a.high, by) | shiftedRight(a.low, 32 - by) | shiftedLeft(a.low, by - 32)};
}
Halves wideShiftedRight(Halves a, U32 by) {
  return {shiftedRight(a.low, by) | shiftedLeft(a.high, 32 - by) | shiftedRight(a.high, by - 32),
          shiftedRight(a.high, by)};
}
S64 wideShiftedRightSigned(S64 a, U32 by) { return a >> std::min(by, 63U); }
U32 funnelLeft(U32 a, U32 b, U32 by) { return b << (by & 31) | shiftedRight(a, 32 - (by & 31)); }
U32 funnelRight(U32 a, U32 b, U32 by) { return a >> (by & 31) | shiftedLeft(b, 32 - (by & 31)); }

Halves wideSum(Halves a, Halves b) {
  const U32 low = a.low + b.low;
  return {low, a.high + b.high + U32{low < a.low}};
}
Halves wideDifference(Halves a, Halves b) {
  return {a.low - b.low, a.high - b.high - U32{a.low < b.low}};
}
template <U32 (*onHalf)(U32, U32)>
Halves onBothHalves(Halves a, Halves b) {
  return {onHalf(a.low, b.low), onHalf(a.high, b.high)};
}
Halves widened(U32 a) { return {a, 0}; }
Halves widenedSigned(S32 a) { return {static_cast<U32>(a), static_cast<U32>(a >> 31)}; }
U32 narrowed(Halves a) { return a.low; }

template <typename N>
U32 upperProduct(N a, N b) {
  using Twice = std::conditional_t<std::is_signed_v<N>, S64, Word>;
  return static_cast<U32>(static_cast<Twice>(a) * b >> 32);
}
template <typename N>
Halves wholeProduct(N a, N b) {
  return {static_cast<U32>(a) * static_cast<U32>(b), upperProduct(a, b)};
}
template <typename N>
Halves wholeProductPlus(N a, N b, Halves c) {
  return wideSum(wholeProduct(a, b), c);
}
Halves lowerProduct(Halves a, Halves b) {
  return {a.low * b.low, upperProduct(a.low, b.low) + a.low * b.high + a.high * b.low};
}

// Too large a value saturates, and a NaN gives zero.
S32 truncated(float a) {
  constexpr float beyond = 0x1p31F;
  const U32 inside = std::bit_cast<U32>(a) & maskIf(std::abs(a) < beyond);
  const U32 whole = static_cast<S32>(std::bit_cast<float>(inside));
  return static_cast<S32>(whole | (maskIf(a >= beyond) >> 1) | (maskIf(a <= -beyond) << 31));
}

// Processors have no vector division of integers, but that of doubles is exact for 32 bits.
template <typename N>
N vectorQuotient(N a, N b) {
  return static_cast<N>(static_cast<double>(a) / static_cast<double>(b));
}

// Indices are mostly small enough for floats, whose quotient is then at most one too high.
template <bool wantsRest>
bool divideSmall(const Step& step, const ActiveLanes& active) {
  constexpr int floatDigits = 24;
  const LaneReader<U32> a(active[step.operands[1]]);
  const LaneReader<U32> b(active[step.operands[2]]);
  U32 large = 0;
  for (int lane = 0; lane < warpSize; ++lane)
    large |= (a[lane] | (b[lane] - 1)) & active.select[lane];
  if (large >> floatDigits != 0) return false;
  writeLanes(active[step.operands[0]], step, active, [&](int lane) {
    const auto dividend = static_cast<S32>(a[lane] & active.select[lane]);
    const auto divisor = static_cast<S32>(blend(b[lane], 1, active.select[lane]));
    const auto quotient =
        static_cast<S32>(static_cast<float>(dividend) / static_cast<float>(divisor));
    const S32 rest = dividend - quotient * divisor;
    return wantsRest ? rest + (divisor & rest >> 31) : quotient + (rest >> 31);
  });
  return true;
}

template <typename N, bool wantsRest>
bool divide(const Step& step, const ActiveLanes& active) {
  const LaneReader<N> a(active[step.operands[1]]);
  const LaneReader<N> b(active[step.operands[2]]);
  const bool oneByOne = sizeof(N) == 8 || active.areFew;
  if (!oneByOne && divideSmall<wantsRest>(step, active)) return true;
  // A divisor of zero is a finding, and the lowest number over -1 overflows on the host.
  const auto isAwkward = [&](int lane) {
    constexpr std::make_unsigned_t<N> below = std::is_signed_v<N> ? 1 : 0;
    return b[lane] + below <= below;
  };
  if ((lanesWhere(active, isAwkward) & active.lanes) != 0) return false;

  Register& to = active[step.operands[0]];
  if (oneByOne) {
    writeActiveLanes(to, active,
                     [&](int lane) { return wantsRest ? a[lane] % b[lane] : a[lane] / b[lane]; });
  } else if constexpr (sizeof(N) == 4) {
    writeLanes(to, step, active, [&](int lane) {
      const N divisor = blend(b[lane], 1, active.select[lane]);
      const N quotient = vectorQuotient(a[lane], divisor);
      return wantsRest ? a[lane] - quotient * divisor : quotient;
    });
  }
  return true;
}

template <U32 (*function)(U32, U32)>
bool joinPredicates(const Step& step, const ActiveLanes& active) {
  writePredicate(active[step.operands[0]], active,
                 function(active[step.operands[1]].low[0], active[step.operands[2]].low[0]));
  return true;
}

bool negatePredicate(const Step& step, const ActiveLanes& active) {
  writePredicate(active[step.operands[0]], active, ~active[step.operands[1]].low[0]);
  return true;
}

struct Entry {
  std::string_view spellings;  // With spaces between them.
  Variants variants;
  std::array<int, mostOperands + 1> widths;
};

template <auto function>
constexpr Entry each(std::string_view spellings) {
  return {spellings, variantsOf<EachLane<function>::run>, EachLane<function>::widths};
}

template <Shortcut shortcut, int bits>
constexpr Entry binary(std::string_view spellings) {
  return {spellings, variantsOf<shortcut>, {bits, bits, bits}};
}

constexpr std::array entries{
    each<sum<U32>>("add.s32 add.u32"),
    each<difference<U32>>("sub.s32 sub.u32"),
    each<product<U32>>("mul.lo.s32 mul.lo.u32"),
    each<productPlus<U32>>("mad.lo.s32 mad.lo.u32"),
    each<upperProduct<S32>>("mul.hi.s32"),
    each<upperProduct<U32>>("mul.hi.u32"),
    each<wholeProduct<S32>>("mul.wide.s32"),
    each<wholeProduct<U32>>("mul.wide.u32"),
    each<wholeProductPlus<S32>>("mad.wide.s32"),
    each<wholeProductPlus<U32>>("mad.wide.u32"),
    each<opposite<U32>>("neg.s32"),
    each<distance>("abs.s32"),
    each<least<S32>>("min.s32"),
    each<least<U32>>("min.u32"),
    each<greatest<S32>>("max.s32"),
    each<greatest<U32>>("max.u32"),
    binary<divide<S32, false>, 32>("div.s32"),
    binary<divide<U32, false>, 32>("div.u32"),
    binary<divide<S32, true>, 32>("rem.s32"),
    binary<divide<U32, true>, 32>("rem.u32"),
    each<bitAnd<U32>>("and.b32"),
    each<bitOr<U32>>("or.b32"),
    each<bitXor<U32>>("xor.b32"),
    each<bitNot<U32>>("not.b32"),
    each<shiftedLeft>("shl.b32"),
    each<shiftedRight>("shr.u32 shr.b32"),
    each<shiftedRightSigned>("shr.s32"),
    each<funnelLeft>("shf.l.wrap.b32"),
    each<funnelRight>("shf.r.wrap.b32"),
    each<pick>("selp.b32 selp.u32 selp.s32 selp.f32"),

    each<sum<U16>>("add.s16 add.u16"),
    each<bitAnd<U16>>("and.b16"),
    each<bitOr<U16>>("or.b16"),
    each<pickShort>("selp.b16 selp.u16 selp.s16"),

    each<wideSum>("add.s64 add.u64"),
    each<wideDifference>("sub.s64 sub.u64"),
    each<lowerProduct>("mul.lo.s64 mul.lo.u64"),
    binary<divide<S64, false>, 64>("div.s64"),
    binary<divide<Word, false>, 64>("div.u64"),
    binary<divide<S64, true>, 64>("rem.s64"),
    binary<divide<Word, true>, 64>("rem.u64"),
    each<onBothHalves<bitAnd<U32>>>("and.b64"),
    each<onBothHalves<bitOr<U32>>>("or.b64"),
    each<onBothHalves<bitXor<U32>>>("xor.b64"),
    each<wideShiftedLeft>("shl.b64"),
    each<wideShiftedRight>("shr.u64 shr.b64"),
    each<wideShiftedRightSigned>("shr.s64"),
    each<pickWide>("selp.b64 selp.u64 selp.s64 selp.f64"),

    binary<joinPredicates<bitAnd<U32>>, 1>("and.pred"),
    binary<joinPredicates<bitOr<U32>>, 1>("or.pred"),
    binary<joinPredicates<bitXor<U32>>, 1>("xor.pred"),
    Entry{"not.pred", variantsOf<negatePredicate>, {1, 1}},

    each<sum<float>>("add.f32 add.rn.f32"),
    each<difference<float>>("sub.f32 sub.rn.f32"),
    each<product<float>>("mul.f32 mul.rn.f32"),
    each<fusedSum<float>>("fma.rn.f32"),
    each<ratio<float>>("div.rn.f32 div.full.f32 div.approx.f32"),
    each<reciprocal<float>>("rcp.rn.f32 rcp.approx.f32"),
    each<root<float>>("sqrt.rn.f32 sqrt.approx.f32"),
    each<reciprocalRoot<float>>("rsqrt.approx.f32"),
    each<opposite<float>>("neg.f32"),
    each<magnitude<float>>("abs.f32"),
    each<extreme<true>>("min.f32"),
    each<extreme<false>>("max.f32"),

    each<sum<double>>("add.f64 add.rn.f64"),
    each<difference<double>>("sub.f64 sub.rn.f64"),
    each<product<double>>("mul.f64 mul.rn.f64"),
    each<fusedSum<double>>("fma.rn.f64"),
    each<ratio<double>>("div.rn.f64"),
    each<reciprocal<double>>("rcp.rn.f64"),
    each<root<double>>("sqrt.rn.f64"),
    each<opposite<double>>("neg.f64"),
    each<magnitude<double>>("abs.f64"),

    each<widened>("cvt.u64.u32 cvt.s64.u32"),
    each<widenedSigned>("cvt.s64.s32 cvt.u64.s32"),
    each<narrowed>("cvt.u32.u64 cvt.s32.s64 cvt.u32.s64 cvt.s32.u64"),
    each<converted<U32, U16>>("cvt.u32.u16"),
    each<converted<S32, S16>>("cvt.s32.s16"),
    each<converted<U16, U32>>("cvt.u16.u32"),
    each<converted<float, S32>>("cvt.rn.f32.s32"),
    each<converted<float, U32>>("cvt.rn.f32.u32"),
    each<converted<double, S32>>("cvt.rn.f64.s32"),
    each<converted<double, U32>>("cvt.rn.f64.u32"),
    each<converted<double, float>>("cvt.f64.f32"),
    each<converted<float, double>>("cvt.rn.f32.f64"),
    each<truncated>("cvt.rzi.s32.f32"),
};

bool lists(std::string_view spellings, std::string_view spelling) {
  for (const auto word : std::views::split(spellings, ' ')) {
    if (std::ranges::equal(word, spelling)) return true;
  }
  return false;
}

}  // namespace

Variants arithmeticShortcut(const Instruction& instruction) {
  for (const Entry& entry : entries) {
    if (lists(entry.spellings, instruction.spelling))
      return hasWidths(instruction, entry.widths) ? entry.variants : Variants{};
  }
  return {};
}

}  // namespace gpulab::sim
