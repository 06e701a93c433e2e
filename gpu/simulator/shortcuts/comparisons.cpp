#include "gpu/simulator/shortcuts/lane_loops.h"

namespace gpulab::sim {
namespace {

template <typename Holds>
Mask lanesWhere(const Holds& holds) {
  Mask lanes = 0;
  for (int lane = 0; lane < warpSize; ++lane) lanes |= -Mask{holds(lane)} & laneBits[lane];
  return lanes;
}

template <typename Number>
bool compare(const Step& step, const ActiveLanes& active) {
  const LaneReader<Number> a(active[step.operands[1]]);
  const LaneReader<Number> b(active[step.operands[2]]);
  int outcomes = step.instruction->form.mode;
  // A comparison that holds for a NaN is the opposite of one that does not.
  const bool opposite = (outcomes & Unordered) != 0;
  if (opposite) outcomes = ~outcomes;

  const auto holding = [&]() -> Mask {
    switch (outcomes & (Below | Equal | Above)) {
      case Below:
        return lanesWhere([&](int lane) { return a[lane] < b[lane]; });
      case Equal:
        return lanesWhere([&](int lane) { return a[lane] == b[lane]; });
      case Above:
        return lanesWhere([&](int lane) { return a[lane] > b[lane]; });
      case Below | Equal:
        return lanesWhere([&](int lane) { return a[lane] <= b[lane]; });
      case Above | Equal:
        return lanesWhere([&](int lane) { return a[lane] >= b[lane]; });
      case Below | Above:
        return lanesWhere([&](int lane) { return (a[lane] < b[lane]) != (a[lane] > b[lane]); });
      default:
        return lanesWhere([&](int lane) { return (a[lane] < b[lane]) != (a[lane] >= b[lane]); });
    }
  };
  writePredicate(active[step.operands[0]], active, opposite ? ~holding() : holding());
  return true;
}

template <typename Signed>
Variants integerComparison(Type type) {
  return type.isSigned() ? variantsOf<compare<Signed>>
                         : variantsOf<compare<std::make_unsigned_t<Signed>>>;
}

}  // namespace

Variants comparisonShortcut(const Instruction& instruction) {
  const Form& form = instruction.form;
  const Type type = form.source;
  if (form.flushes || !hasWidths(instruction, {1, type.bits, type.bits})) return {};
  if (type.isFloat()) {
    if (type.bits == 16) return {};
    return type.bits == 32 ? variantsOf<compare<float>> : variantsOf<compare<double>>;
  }
  if (type.bits == 16) return integerComparison<std::int16_t>(type);
  if (type.bits == 32) return integerComparison<std::int32_t>(type);
  return type.bits == 64 ? integerComparison<std::int64_t>(type) : Variants{};
}

}  // namespace gpulab::sim
