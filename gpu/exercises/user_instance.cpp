#include "gpu/exercises/user_instance.h"

#include "gpu/exercises/forwarding_device.h"
#include "gpu/required.h"

namespace gpulab {
namespace {

// The user may have declared a size_t where the experiment gives an int.
std::vector<Argument> widenedFor(const Kernel& kernel, std::vector<Argument> arguments) {
  for (const std::size_t index : kernel.wideArguments) {
    if (const int* narrow =
            index < arguments.size() ? std::get_if<int>(&arguments[index]) : nullptr)
      arguments[index] = qint64{*narrow};
  }
  return arguments;
}

// Lets a variant's own host code launch the user's kernel.
class Substitute final : public ForwardingDevice {
 public:
  Substitute(Device& device, const Kernel& kernel, const std::optional<Launch>& launch)
      : ForwardingDevice(device), kernel_(kernel), launch_(launch) {}

  void launch(const Kernel& replaced, const Launch& launch,
              const std::vector<Argument>& arguments) override {
    Kernel kernel = kernel_;
    kernel.constants = replaced.constants;
    ForwardingDevice::launch(kernel, launch_.value_or(launch), widenedFor(kernel_, arguments));
  }
  int largestGroupOf(const Kernel& /*replaced*/) override {
    return ForwardingDevice::largestGroupOf(kernel_);
  }

 private:
  const Kernel& kernel_;
  const std::optional<Launch>& launch_;
};

}  // namespace

UserInstance::UserInstance(const KernelFile& file, Kernel kernel, const Parameters& size,
                           const Stop& stop)
    : kernel_(std::move(kernel)), instance_(file.experiment->prepare(size, stop)) {
  if (file.launch) launch_ = file.launch->over(instance_->extent());
}

Execution UserInstance::runOnDevice(const Variant& variant, const DeviceData& data,
                                    const Stop& stop) {
  if (isUserVariant(variant.id)) {
    data.device.launch(kernel_, required(launch_), widenedFor(kernel_, arguments(data)));
    return {launch_};
  }
  Substitute substitute(data.device, kernel_, launch_);
  const Execution execution = instance_->runOnDevice(
      variant, {substitute, data.inputs, data.output, data.verifying, data.scratch}, stop);
  return {launch_ ? launch_ : execution.launch};
}

}  // namespace gpulab
