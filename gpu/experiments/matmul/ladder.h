// The matrix multiply's variants, the arguments that their CPU and GPU code receives, and the
// memory layouts that the tensor-core kernels need.
#pragma once

#include "gpu/experiments/matmul/plan.h"
#include "gpu/experiments/step.h"

namespace gpulab::matmul {

// C (m × n) = A (m × k) · B (k × n), all row-major.
struct CpuJob {
  const float* a;
  const float* b;
  float* c;
  int m, n, k;
  const Stop& stop;
};

struct GpuJob {
  Device& device;
  Pointer a, b, c;
  int m, n, k;
  int tile;
  QString source;
  Pointer scratch;
};

// These variants are given A and the transposed B in BF16, in rows padded for the copy engine.
inline bool takesBf16(const Variant& variant) {
  return !variant.reducedPrecision.isEmpty() && variant.id != "tensor-bf16";
}
constexpr int bf16Pitch(int k) { return 8 * blocksToCover(k, 8); }
// The row pitch, in floats, of an input that split-tf32 has split into high and low parts.
constexpr int splitPitch(int k) { return 64 * blocksToCover(k, 32); }

inline qint64 scratchBytesOf(const Variant& variant, qint64 m, qint64 n, int k) {
  if (variant.id == "split-k" || variant.id == "last-wave" || variant.id == "fitted-bf16")
    return Shape{static_cast<int>(m), static_cast<int>(n), k}.mostPartBytes();
  return variant.id == "split-tf32" ? 4 * (m + n) * splitPitch(k) : 0;
}

using MatmulStep = Step<CpuJob, GpuJob>;
const std::vector<MatmulStep>& ladder();

Execution threeLoops(const CpuJob& job);
Execution threadedBlocks(const CpuJob& job);
Execution openBlas(const CpuJob& job);
Execution cublas(const GpuJob& job);
Execution cublasBf16(const GpuJob& job);

// In planned_launches.cpp.
Execution fittedTiles(const GpuJob& job);
Execution splitAlongK(const GpuJob& job);
Execution fullLastWave(const GpuJob& job);
Execution fittedBf16(const GpuJob& job);

// In hopper_launches.cpp.
Execution blockPerTile(const GpuJob& job);
Execution persistentBlocks(const GpuJob& job);
Execution withAsyncStores(const GpuJob& job);
Execution splitThenMultiply(const GpuJob& job);

}  // namespace gpulab::matmul
