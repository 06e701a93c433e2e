#include "gpu/exercises/user_instance.h"

#include "gpu/exercises/exercise_instance.h"
#include "gpu/exercises/relay.h"

namespace gpulab {
namespace {

// Lets a variant's own host code launch the user's kernel.
class Substitute final : public Relay {
 public:
  Substitute(Device& device, const Kernel& kernel, const std::optional<Launch>& launch)
      : Relay(device), kernel_(kernel), launch_(launch) {}

  void launch(const Kernel&, const Launch& launch,
              const std::vector<Argument>& arguments) override {
    Relay::launch(kernel_, launch_.value_or(launch), arguments);
  }

 private:
  const Kernel& kernel_;
  const std::optional<Launch>& launch_;
};

}  // namespace

UserInstance::UserInstance(const KernelFile& file, Kernel kernel, const Parameters& size,
                           const Stop& stop)
    : kernel_(std::move(kernel)),
      instance_(file.custom() ? std::make_unique<ExerciseInstance>(*file.custom(), size)
                              : file.experiment->prepare(size, stop)) {
  if (file.launch) launch_ = file.launch->over(instance_->extent());
}

Execution UserInstance::runOnDevice(const Variant& variant, const DeviceData& data,
                                    const Stop& stop) {
  if (isUserVariant(variant.id)) {
    data.device.launch(kernel_, launch_.value(), arguments(data));
    return {launch_};
  }
  Substitute substitute(data.device, kernel_, launch_);
  const Execution execution =
      instance_->runOnDevice(variant, {substitute, data.inputs, data.output, data.verifying}, stop);
  return {launch_ ? launch_ : execution.launch};
}

}  // namespace gpulab
