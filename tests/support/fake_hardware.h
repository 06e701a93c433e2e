// Hardware for tests that need no real GPU: a machine without a card, and one with a fake GPU that
// can be made to fail, hang or overheat.
#pragma once

#include <atomic>

#include "gpu/link/remote.h"
#include "gpu/run/hardware.h"

namespace gpulab::test {

// This machine as if it had no NVIDIA card, whether or not it has.
class NoGpu : public LocalHardware {
 public:
  DeviceList findDevices() const override;
};

// A machine with one pretend GPU, which does a multiply's or a transpose's job on the CPU, and no
// other.
class FakeHardware : public NoGpu {
 public:
  FakeHardware();
  ~FakeHardware() override;

  DeviceList findDevices() const override;
  std::unique_ptr<Device> openDevice(const DeviceInfo& info) const override;
  std::unique_ptr<Sensor> openSensor(const DeviceInfo& info) const override;
  std::optional<qint64> freeHostBytes() const override { return hostBytes; }

  Ceilings ceilingsOf(Device& device) const override { return {device.info().name, 8, 100, 1000}; }

  DeviceInfo gpu{"cuda:0", DeviceKind::Cuda, "Pretend GPU", 8, 86, 1 << 30, "", {"cuBLAS"}};
  qint64 hostBytes = qint64{8} << 30;
  // Called after each launch, to spoil its output or to throw.
  std::function<void(const Kernel&, std::byte* output)> afterLaunch;
  // The fake sensor's temperature, given the number of launches so far.
  std::function<std::optional<double>(int)> celsius = [](int) { return 40.0; };
  std::optional<double> slowdown = 89;
  mutable std::atomic<int> launches = 0;
};

// The hardware for a child process: fake if the parent's is. In that child, a kernel that mentions
// pretendToHang, pretendToFault or pretendToDie does just that, and so does one whose file the
// environment names in HANG_IN or FAULT_IN.
std::unique_ptr<Hardware> hardwareOfChild();

// A fake remote machine: a child process as above that prints a login banner first, with `settings`
// in its environment.
link::Remote pretendRemote(const QString& pidFile, const QString& settings = {});
int pidIn(const QString& pidFile);
bool isRunning(int pid);

}  // namespace gpulab::test
