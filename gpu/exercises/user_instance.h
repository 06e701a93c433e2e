// Wraps an experiment's Instance so that a user's kernel runs in place of the built-in one.
#pragma once

#include "gpu/exercises/kernel_file.h"

namespace gpulab {

// Inputs and checking remain the experiment's. Pass KernelFile::variant() as the variant.
class UserInstance final : public Instance {
 public:
  UserInstance(const KernelFile& file, Kernel kernel, const Parameters& size, const Stop& stop);

  std::vector<Matrix> inputs(const Variant& variant, const Stop& stop) override {
    return instance_->inputs(variant, stop);
  }
  std::span<std::byte> output(const Variant& variant) override {
    return instance_->output(variant);
  }
  std::size_t scratchBytes(const Variant& variant) const override {
    return instance_->scratchBytes(variant);
  }
  Execution runOnCpu(const Variant&, const Stop&) override { throw Error(Code::NeedsGpu); }
  Execution runOnDevice(const Variant& variant, const DeviceData& data, const Stop& stop) override;
  std::vector<Argument> arguments(const DeviceData& data) const override {
    return instance_->arguments(data);
  }
  Extent extent() const override { return instance_->extent(); }
  Verdict check(const Variant& variant, const Stop& stop) override {
    return instance_->check(variant, stop);
  }
  std::vector<Matrix> inputMatrices() const override { return instance_->inputMatrices(); }
  Matrix outputMatrix() const override { return instance_->outputMatrix(); }

 private:
  Kernel kernel_;
  std::unique_ptr<Instance> instance_;
  std::optional<Launch> launch_;
};

}  // namespace gpulab
