#include "gpu/run/isolated.h"

#include <thread>

#include "gpu/clock.h"
#include "gpu/exercises/forwarding_device.h"
#include "gpu/exercises/user_instance.h"
#include "gpu/link/remote_calls.h"
#include "gpu/run/compile_kernel.h"
#include "gpu/run/measure.h"

namespace gpulab::isolated {
namespace {

constexpr int timedOutStatus = 4;

// Ends the process if a launch does not end in time, even when its parent is gone.
class Watchdog final : public ForwardingDevice {
 public:
  Watchdog(Device& device, int seconds) : ForwardingDevice(device), seconds_(seconds) {}

  void launch(const Kernel& kernel, const Launch& launch,
              const std::vector<Argument>& arguments) override {
    if (deadline_ == never) deadline_ = steadySeconds() + seconds_;
    ForwardingDevice::launch(kernel, launch, arguments);
  }
  void finish() override {
    ForwardingDevice::finish();
    deadline_ = never;
  }
  double time(const std::function<void()>& work) override {
    const double milliseconds = ForwardingDevice::time(work);
    deadline_ = never;
    return milliseconds;
  }

 private:
  static constexpr double never = std::numeric_limits<double>::infinity();

  int seconds_;
  std::atomic<double> deadline_ = never;
  std::jthread watcher_{[this](const std::stop_token& done) {
    while (!done.stop_requested()) {
      if (steadySeconds() > deadline_) std::_Exit(timedOutStatus);
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
  }};
};

// Whether the user's kernel caused this error, rather than an earlier step such as opening the
// device or loading the module.
bool isCausedByKernel(const Problem& problem) {
  const QString call = problem.details.get(key::call);
  return problem.isStickyCudaError() && !call.startsWith("cuDevice") &&
         !call.startsWith("cuModule") && call != "cuInit";
}

}  // namespace

Result measureHere(const KernelFile& file, const Parameters& size, const DeviceInfo& device,
                   const Hardware& hardware, int mostSeconds) {
  Result result{.variant = userVariant().id,
                .device = device.id,
                .hardware = device.name,
                .date = QDateTime::currentDateTimeUtc()};
  try {
    const CompiledKernel compiled = compileKernel(file, file.signature(), {}, device.capability);
    if (!compiled.errors.isEmpty())
      throw Error(Code::NotForThisGpu,
                  {{key::foundNumber, device.capability},
                   {key::text, compiled.errors.first().details.get(key::text)}});
    UserInstance instance(file, compiled.kernel, size, {});
    std::optional<UserInstance> seeded;
    const auto twinOf = file.experiment->randomTwin;
    if (const auto twin = twinOf ? twinOf(size) : std::nullopt)
      seeded.emplace(file, compiled.kernel, *twin, Stop());
    const std::unique_ptr<Device> opened = hardware.openDevice(device);
    Watchdog watchdog(*opened, mostSeconds);
    gpulab::measure({instance, seeded ? &*seeded : nullptr, file.variant(), &watchdog}, {}, {},
                    result);
  } catch (const Error& error) {
    const Problem& problem = error.problem();
    result.status = Status::Failed;
    result.reason =
        isCausedByKernel(problem)
            ? Problem{Code::KernelCrashed, {{key::error, problem.details.get(key::error)}}}
            : problem;
  }
  return result;
}

Result measure(const KernelFile& file, const Parameters& size, const DeviceInfo& device,
               const Stop& stop, int mostSeconds) {
  try {
    return link::timeKernel(
        *link::Link::toChild(), device,
        {.experiment = file.experimentId(), .parameters = size, .userKernel = file}, stop,
        mostSeconds);
  } catch (const Error& error) {
    if (!error.problem().isOfLink()) throw;
    if (error.problem().details.get(key::status) == timedOutStatus)
      throw Error(Code::KernelTimedOut, {{key::seconds, mostSeconds}});
    throw Error(Code::KernelCrashed);
  }
}

}  // namespace gpulab::isolated
