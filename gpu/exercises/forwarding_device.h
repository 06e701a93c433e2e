// A Device that forwards its calls to another, so that a subclass can intercept a few of them. It
// refuses the libraries (cuBLAS, cuRAND, CUB), whose work would go round an intercepted launch().
#pragma once

#include "gpu/device/device.h"

namespace gpulab {

class ForwardingDevice : public Device {
 public:
  explicit ForwardingDevice(Device& device) : device_(device) {}

  const DeviceInfo& info() const override { return device_.info(); }
  qint64 freeBytes() override { return device_.freeBytes(); }
  std::unique_ptr<Buffer> allocate(std::size_t bytes) override { return device_.allocate(bytes); }
  void launch(const Kernel& kernel, const Launch& launch,
              const std::vector<Argument>& arguments) override {
    device_.launch(kernel, launch, arguments);
  }
  void copy(Pointer from, Pointer to, std::size_t bytes) override { device_.copy(from, to, bytes); }
  int largestGroupOf(const Kernel& kernel) override { return device_.largestGroupOf(kernel); }
  void finish() override { device_.finish(); }
  double time(const std::function<void()>& work) override { return device_.time(work); }
  void evictCache() override { device_.evictCache(); }
  std::optional<Resources> takeResources() override { return device_.takeResources(); }
  std::span<std::byte> pinnedMemory() override { return device_.pinnedMemory(); }

 private:
  Device& device_;
};

}  // namespace gpulab
