#include "gpu/experiments/workgroup/workgroup_instance.h"

#include <numeric>

#include "gpu/experiments/cell_check.h"
#include "gpu/experiments/hash.h"

namespace gpulab::workgroup {
namespace {

constexpr int cycle = 1000;

constexpr qint64 sumBelow(qint64 n) { return n * (n - 1) / 2; }

}  // namespace

WorkgroupInstance::WorkgroupInstance(const Parameters& values, const Stop& stop)
    : count_(values["items"].toInt()),
      capacity_(values["capacity"].toInt()),
      seeded_(values["input"] == "random"),
      items_(count_, stop,
             [this](std::int64_t i) { return static_cast<int>((seeded_ ? mix(i) : i) % cycle); }) {}

std::vector<Matrix> WorkgroupInstance::inputs(const Variant& variant, const Stop&) {
  std::vector<Matrix> given{listOf("items", items_.cells())};
  if (variant.prints) given.push_back(listOf("groupSize", std::span(&groupSize_, 1)));
  return given;
}

std::span<std::byte> WorkgroupInstance::output(const Variant& variant) {
  if (variant.role == Role::Ceiling)
    return (copied_ ? *copied_ : copied_.emplace(blocksToCover(count_, 2))).bytes();
  copied_.reset();
  return total_.bytes();
}

Execution WorkgroupInstance::runOnCpu(const Variant& variant, const Stop& stop) {
  return stepOf(ladder(), variant).onCpu({items_.cells(), total_.value(), stop});
}

Execution WorkgroupInstance::runOnDevice(const Variant& variant, const DeviceData& data,
                                         const Stop& stop) {
  if (variant.role != Role::Ceiling) data.output.buffer->fill({});
  const int capacity =
      variant.role == Role::Ceiling
          ? capacity_
          : std::min(capacity_, data.device.largestGroupOf({variant.source, "sum"}));
  return stepOf(ladder(), variant).onGpu({data, count_, capacity, variant.source, stop});
}

std::vector<Argument> WorkgroupInstance::arguments(const DeviceData& data) const {
  data.output.buffer->fill({});
  return {data.inputs[0], count_, data.output};
}

Verdict WorkgroupInstance::check(const Variant&, const Stop& stop) {
  if (copied_) {
    auto& copy = *copied_;
    return checkCells(copy.size(), stop,
                      [&](int at) { return copy[at] == items_[at] ? Mark::Right : Mark::Wrong; });
  }
  if (seeded_) return total_.check(std::reduce(items_.data(), items_.data() + count_, qint64{0}));
  return total_.check(count_ / cycle * sumBelow(cycle) + sumBelow(count_ % cycle));
}

Matrix WorkgroupInstance::outputMatrix() const {
  return copied_ ? listOf("copy", copied_->cells()) : total_.matrix();
}

}  // namespace gpulab::workgroup
