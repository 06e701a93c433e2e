// The items that the work-group experiment sums, and the check of their total.
#pragma once

#include "gpu/device/cpu/host_array.h"
#include "gpu/experiments/total.h"
#include "gpu/experiments/workgroup/ladder.h"

namespace gpulab::workgroup {

class WorkgroupInstance final : public Instance {
 public:
  WorkgroupInstance(const Parameters& values, const Stop& stop);

  std::vector<Matrix> inputs(const Variant& variant, const Stop& stop) override;
  std::span<std::byte> output(const Variant& variant) override;
  Execution runOnCpu(const Variant& variant, const Stop& stop) override;
  Execution runOnDevice(const Variant& variant, const DeviceData& data, const Stop& stop) override;
  std::vector<Argument> arguments(const DeviceData& data) const override;
  Extent extent() const override { return {count_}; }
  Verdict check(const Variant& variant, const Stop& stop) override;
  Matrix outputMatrix() const override;

 private:
  int count_, capacity_;
  bool seeded_;
  cpu::HostArray<int> items_;
  int groupSize_ = 0;
  Total total_;
  std::optional<cpu::HostArray<int>> copied_;  // The output, while the variant is the plain copy.
};

}  // namespace gpulab::workgroup
