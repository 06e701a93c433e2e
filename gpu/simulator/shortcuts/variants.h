// Compiles each shortcut three ways: for any processor, for AVX2, and as a scalar loop for few
// active lanes.
#pragma once

#include "gpu/simulator/routine.h"

namespace gpulab::sim {

struct Variants {
  Shortcut baseline = nullptr, avx2 = nullptr, few = nullptr;

  Shortcuts of(VectorSet vectors) const {
    if (vectors == VectorSet::None) return {};
    return {vectors == VectorSet::Avx2 ? avx2 : baseline, few};
  }
};

// Lets the compiler drop the loops that a variant never runs, so that a short one needs no stack
// frame.
inline void assume(bool holds) {
  if (!holds) __builtin_unreachable();
}

template <Shortcut shortcut, bool forFew>
[[gnu::flatten]] bool onBaseline(const Step& step, const ActiveLanes& active) {
  assume(active.areFew == forFew);
  return shortcut(step, active);
}

#ifdef __x86_64__
template <Shortcut shortcut>
[[gnu::flatten, gnu::target("avx2,fma,bmi,bmi2,popcnt")]] bool onAvx2(const Step& step,
                                                                      const ActiveLanes& active) {
  assume(!active.areFew);
  return shortcut(step, active);
}
#else
template <Shortcut shortcut>
constexpr Shortcut onAvx2 = onBaseline<shortcut, false>;
#endif

template <Shortcut shortcut>
constexpr Variants variantsOf{onBaseline<shortcut, false>, onAvx2<shortcut>,
                              onBaseline<shortcut, true>};

// Each of these returns empty variants for an instruction that has no shortcut.
Variants arithmeticShortcut(const Instruction& instruction);
Variants comparisonShortcut(const Instruction& instruction);
Variants moveShortcut(const Instruction& instruction);
Variants accessShortcut(const Instruction& instruction);
Variants warpWideShortcut(const Instruction& instruction);

}  // namespace gpulab::sim
