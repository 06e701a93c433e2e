#include "gpu/results/comparison.h"

#include "gpu/required.h"

namespace gpulab {

Comparison::Comparison(const Report& report)
    : experiment_(experimentNamed(report.experiment)), work_(experiment_.work(report.parameters)) {
  for (const Result& result : report.results) {
    const Variant& variant = experiment_.variant(result.variant);
    if (!result.timed() || variant.role == Role::Ceiling || variant.role == Role::Mistake ||
        !variant.reducedPrecision.isEmpty() || isUserVariant(variant.id))
      continue;
    const Result*& best = variant.role == Role::Cpu ? bestCpu_ : bestGpu_;
    if (!best || result.kernel->median < best->kernel->median) best = &result;
  }
}

std::optional<double> Comparison::throughput(const Result& result) const {
  if (!result.timed()) return {};
  return work_ / required(result.kernel).median / 1e6;
}

std::optional<double> Comparison::speedUp(const Result& result) const {
  if (!kernelSpeedUp(result)) return {};
  return required(bestCpu_->total).median / required(result.total).median;
}

std::optional<double> Comparison::kernelSpeedUp(const Result& result) const {
  if (!bestCpu_ || !result.timed() || experiment_.variant(result.variant).role == Role::Ceiling)
    return {};
  return bestCpu_->total->median / result.kernel->median;
}

}  // namespace gpulab
