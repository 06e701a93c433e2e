// Keeps the last device open and the last Instance in memory between runs, since both are slow to
// make.
#pragma once

#include "gpu/experiments/experiment.h"
#include "gpu/experiments/instance.h"
#include "gpu/results/request.h"
#include "gpu/run/hardware.h"

namespace gpulab {

// Calls `work`, and turns std::bad_alloc into an Error. Free memory is checked beforehand, but an
// allocation can still fail.
template <typename Work>
auto orOutOfMemory(const Experiment& experiment, const Parameters& values, const Work& work) {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    throw Error(Code::HostMemory, {{key::needed, experiment.demand(values, {}).hostBytes}});
  }
}

class InstanceCache {
 public:
  explicit InstanceCache(const Hardware& hardware) : hardware_(hardware) {}

  const Hardware& hardware() const { return hardware_; }
  const DeviceList& devices();
  Device& device(const QString& id);

  // Closes the device if it is in exclusive mode, so that another process can open it.
  void yieldDevice();

  // Measured once for each device. Throws Error, as on a card that is nearly full.
  Ceilings ceilings(const QString& id);

  // Throws, before allocating anything, if these variants would not fit the host or the device.
  Instance& instance(const Experiment& experiment, const Parameters& values,
                     const std::vector<const Variant*>& variants, const QString& deviceId,
                     const Stop& stop, const std::shared_ptr<const UserMatrix>& picture = {});

  // Only one output is kept, so another variant's is made by running that variant once more.
  Tile tile(const TileRequest& request, const Stop& stop);

 private:
  const Hardware& hardware_;
  std::optional<DeviceList> devices_;
  std::unique_ptr<Device> device_;
  QMap<QString, Ceilings> ceilings_;
  std::unique_ptr<Instance> instance_;
  std::pair<QString, Parameters> instanceKey_;
  std::shared_ptr<const UserMatrix> picture_;
  qint64 instanceBytes_ = 0;
  std::pair<QString, QString> outputKey_;  // The variant and device whose checked output it holds.
};

}  // namespace gpulab
