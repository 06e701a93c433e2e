#pragma once

#include "gpu/own/kernel_file.h"

namespace gpulab {

// The problem that a user's kernel answers, at one size, with that kernel as what runs on a device.
// Use it with KernelFile::variant().
class OwnInstance final : public Instance {
 public:
  OwnInstance(const KernelFile& file, Kernel kernel, const Parameters& size, const Stop& stop);

  std::vector<Matrix> inputs(const Variant& variant, const Stop& stop) override {
    return problem_->inputs(variant, stop);
  }
  std::span<std::byte> output(const Variant& variant) override { return problem_->output(variant); }
  Execution runOnCpu(const Variant&, const Stop&) override { throw Error(Code::NeedsGpu); }
  Execution runOnDevice(const Variant& variant, const DeviceData& data, const Stop& stop) override;
  std::vector<Argument> arguments(const DeviceData& data) const override {
    return problem_->arguments(data);
  }
  Extent extent() const override { return problem_->extent(); }
  Verdict check(const Variant& variant, const Stop& stop) override {
    return problem_->check(variant, stop);
  }
  std::vector<Matrix> inputMatrices() const override { return problem_->inputMatrices(); }
  Matrix outputMatrix() const override { return problem_->outputMatrix(); }

 private:
  Kernel kernel_;
  std::unique_ptr<Instance> problem_;
  std::optional<Launch> launch_;
};

}  // namespace gpulab
