#include "gpu/experiments/rough/rough_instance.h"

#include "gpu/experiments/primes.h"
#include "gpu/experiments/rough/reference.h"

namespace gpulab::rough {
namespace {

// The multiplicative inverse modulo 2^64, by Newton's method: each round doubles the number of
// correct bits.
quint64 inverseOf(quint64 odd) {
  quint64 inverse = odd;
  while (odd * inverse != 1) inverse *= 2 - odd * inverse;
  return inverse;
}

}  // namespace

RoughInstance::RoughInstance(const Parameters& values)
    : first_(values["first"].toLongLong()),
      count_(values["count"].toLongLong()),
      primes_(primesBelow(values["bound"].toInt())),
      primeCount_(static_cast<int>(primes_.size())),
      patterns_(primes_) {
  if (primes_.empty()) primes_ = {2};  // Unused, but a buffer cannot be empty.
  // 2 has no inverse, but multiplying by 2^63 leaves only the lowest bit.
  for (const int prime : primes_) {
    tests_.push_back(prime == 2 ? quint64{1} << 63 : inverseOf(prime));
    tests_.push_back(prime == 2 ? 0 : ~quint64{0} / prime);
  }
}

std::vector<Matrix> RoughInstance::inputs(const Variant& variant, const Stop&) {
  if (variant.id == "no-division") return {listOf("tests", std::span(tests_))};
  if (variant.id != "bit-sieve") return {listOf("primes", std::span(primes_))};
  const auto tables = patterns_.tables();
  return {listOf("patterns", patterns_.words()),
          {"tables", static_cast<int>(tables.size()), 2, CellType::Int, tables.data()}};
}

Execution RoughInstance::runOnCpu(const Variant& variant, const Stop& stop) {
  return stepOf(ladder(), variant)
      .onCpu(
          {first_, count_, std::span(primes_).first(primeCount_), patterns_, total_.value(), stop});
}

Execution RoughInstance::runOnDevice(const Variant& variant, const DeviceData& data,
                                     const Stop& stop) {
  data.output.buffer->fill({});
  return stepOf(ladder(), variant)
      .onGpu({data, first_, count_, primeCount_, patterns_, variant.source, stop});
}

std::vector<Argument> RoughInstance::arguments(const DeviceData& data) const {
  data.output.buffer->fill({});
  return {data.inputs[0], primeCount_, first_, count_, data.output};
}

Verdict RoughInstance::check(const Variant&, const Stop& stop) {
  if (!expected_)
    expected_ = referenceCount(first_, count_, std::span(primes_).first(primeCount_), stop);
  return total_.check(*expected_);
}

}  // namespace gpulab::rough
