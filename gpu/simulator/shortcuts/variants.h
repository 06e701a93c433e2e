// Compiles each shortcut once for every processor and once for those with wider vectors.
#pragma once

#include "gpu/simulator/routine.h"

namespace gpulab::sim {

struct Variants {
  Shortcut baseline = nullptr, avx2 = nullptr;

  Shortcut of(VectorSet vectors) const {
    return vectors == VectorSet::Avx2 ? avx2 : vectors == VectorSet::Baseline ? baseline : nullptr;
  }
};

template <Shortcut shortcut>
[[gnu::flatten]] bool onBaseline(const Step& step, const ActiveLanes& active) {
  return shortcut(step, active);
}

#ifdef __x86_64__
template <Shortcut shortcut>
[[gnu::flatten, gnu::target("avx2,fma,bmi,bmi2,popcnt")]] bool onAvx2(const Step& step,
                                                                      const ActiveLanes& active) {
  return shortcut(step, active);
}
template <Shortcut shortcut>
constexpr Variants variantsOf{onBaseline<shortcut>, onAvx2<shortcut>};
#else
template <Shortcut shortcut>
constexpr Variants variantsOf{onBaseline<shortcut>, onBaseline<shortcut>};
#endif

// Each of these returns empty variants for an instruction that has no shortcut.
Variants arithmeticShortcut(const Instruction& instruction);
Variants comparisonShortcut(const Instruction& instruction);
Variants moveShortcut(const Instruction& instruction);
Variants accessShortcut(const Instruction& instruction);
Variants warpWideShortcut(const Instruction& instruction);

}  // namespace gpulab::sim
