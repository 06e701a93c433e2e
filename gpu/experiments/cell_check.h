// Helpers for Instance::check() that classify output cells as right, wrong or unwritten.
#pragma once

#include <atomic>

#include "gpu/device/cpu/host.h"
#include "gpu/experiments/instance.h"

namespace gpulab {

inline Mark markOfInt(int found, int expected) {
  if (found == expected) return Mark::Right;
  return found == std::bit_cast<int>(poisonCell) ? Mark::Unwritten : Mark::Wrong;
}

// Counts the faulty cells of an output, on every core.
template <typename MarkAt>
Verdict checkCells(qint64 cells, const Stop& stop, const MarkAt& markAt) {
  std::atomic<qint64> wrong = 0;
  std::atomic<qint64> unwritten = 0;
  cpu::parallelFor(cells, cpu::cellGrain, stop, [&](int first, int end) {
    qint64 wrongHere = 0;
    qint64 unwrittenHere = 0;
    for (int cell = first; cell < end; ++cell) {
      const Mark mark = markAt(cell);
      wrongHere += mark == Mark::Wrong;
      unwrittenHere += mark == Mark::Unwritten;
    }
    wrong += wrongHere;
    unwritten += unwrittenHere;
  });
  return {cells, wrong, unwritten};
}

}  // namespace gpulab
