#pragma once

#include "gpu/results/listener.h"
#include "gpu/run/check.h"
#include "gpu/run/instance_cache.h"

namespace gpulab {

namespace link {
class Link;
}

// Turns requests into results, on the calling thread. The work is done in this process, on the
// machine that has the device, or in a child process once CUDA is spoilt in this one.
class Runner {
 public:
  explicit Runner(const Hardware& hardware, Budget budget = {})
      : hardware_(hardware), cache_(hardware), budget_(budget) {}

  const DeviceList& devices() { return cache_.devices(); }

  // Throws Error if the work cannot start. After that, every variant gets a result, whatever
  // happens: a stop or a failure keeps the ones that had finished.
  Report run(const Request& request, const Stop& stop = {}, const Listener& listener = {});
  // These two need no device, so any thread may call them. What goes wrong is in the result.
  static Check run(const CheckRequest& request, const Stop& stop = {});
  static SimulationResult run(const SimulationRequest& request, const Stop& stop = {});

  // As run(), but input=own needs no matrix, and the report holds indices into it.
  Report runOnIndices(const Request& request, const Stop& stop, const Listener& listener);

  Tile tile(const TileRequest& request, const Stop& stop = {});

  // The request's own kernel alone, without the ladder's data or the GPU's ceilings.
  Result timeKernel(const Request& request, const Stop& stop);

 private:
  DeviceInfo deviceOf(const QString& key);
  // Null if the work can be done here.
  std::shared_ptr<link::Link> linkTo(const DeviceInfo& device);
  Report runOnce(const DeviceInfo& device, const Request& request, const Stop& stop,
                 const Listener& listener);
  // Notes whether the work spoils CUDA.
  template <typename Work>
  auto recoveringFromCudaErrors(const DeviceInfo& device, const Work& work);
  void giveUpOnProcess(const DeviceInfo& device);

  const Hardware& hardware_;
  InstanceCache cache_;
  Budget budget_;
  std::shared_ptr<link::Link> child_;
};

}  // namespace gpulab
