#include "gpu/simulator/shortcuts/lane_loops.h"

namespace gpulab::sim {
namespace {

template <typename Number, int outcomes>
bool holdsFor(Number a, Number b) {
  if constexpr ((outcomes & Unordered) != 0) {
    return !holdsFor<Number, ~outcomes&(Below | Equal | Above)>(a, b);
  }
  switch (outcomes) {
    case Below:
      return a < b;
    case Equal:
      return a == b;
    case Above:
      return a > b;
    case Below | Equal:
      return a <= b;
    case Above | Equal:
      return a >= b;
    case Below | Above:
      return (a < b) != (a > b);
    case Below | Equal | Above:
      return (a < b) != (a >= b);
    default:
      return false;
  }
}

template <typename Number>
Variants comparisonOf(int outcomes) {
  constexpr int sets = std::is_floating_point_v<Number> ? 2 * Unordered : Unordered;
  constexpr std::array all = []<int... each>(std::integer_sequence<int, each...>) {
    return std::array{variantsOf<EachLane<holdsFor<Number, each>>::run>...};
  }(std::make_integer_sequence<int, sets>());
  return all[outcomes % sets];
}

template <typename Signed>
Variants integerComparison(const Form& form) {
  return form.source.isSigned() ? comparisonOf<Signed>(form.mode)
                                : comparisonOf<std::make_unsigned_t<Signed>>(form.mode);
}

}  // namespace

Variants comparisonShortcut(const Instruction& instruction) {
  const Form& form = instruction.form;
  const Type type = form.source;
  if (form.flushes || !hasWidths(instruction, {1, type.bits, type.bits})) return {};
  if (type.isFloat()) {
    if (type.bits == 16) return {};
    return type.bits == 32 ? comparisonOf<float>(form.mode) : comparisonOf<double>(form.mode);
  }
  if (type.bits == 16) return integerComparison<std::int16_t>(form);
  if (type.bits == 32) return integerComparison<std::int32_t>(form);
  return type.bits == 64 ? integerComparison<std::int64_t>(form) : Variants{};
}

}  // namespace gpulab::sim
