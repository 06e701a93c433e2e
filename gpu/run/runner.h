// The entry point for running experiments and checks. It chooses where the work is done: in this
// process, on a remote machine, or in a child process after a sticky CUDA error.
#pragma once

#include "gpu/results/listener.h"
#include "gpu/run/check.h"
#include "gpu/run/instance_cache.h"

namespace gpulab {

namespace link {
class Link;
}

// Every call blocks the calling thread. RunnerThread is the asynchronous wrapper.
class Runner {
 public:
  explicit Runner(const Hardware& hardware, TimingBudget budget = {})
      : hardware_(hardware), cache_(hardware), budget_(budget) {}

  const DeviceList& devices() { return cache_.devices(); }

  // Throws Error if the work cannot start. After that, every variant gets a result, whatever
  // happens: a stop or a failure keeps the ones that had finished.
  Report run(const Request& request, const Stop& stop = {}, const Listener& listener = {});
  // These two use only the simulator, so any thread may call them. Errors are returned in the
  // result's `problem`.
  static Check run(const CheckRequest& request, const Stop& stop = {});
  static SimulationResult run(const SimulationRequest& request, const Stop& stop = {});

  // As run(), but input=own needs no matrix, and the report holds indices into it.
  Report runOnIndices(const Request& request, const Stop& stop, const Listener& listener);

  Tile tile(const TileRequest& request, const Stop& stop = {});

  // Times only the request's user kernel, without sampling the inputs or measuring the GPU's
  // ceilings.
  Result timeKernel(const Request& request, const Stop& stop);

 private:
  DeviceInfo deviceOf(const QString& key);
  // Null if the work can be done here.
  std::shared_ptr<link::Link> linkTo(const DeviceInfo& device);
  Report runOnce(const DeviceInfo& device, const Request& request, const Stop& stop,
                 const Listener& listener);
  // Calls `work`. If it throws a sticky CUDA error, later work goes to a fresh child process.
  template <typename Work>
  auto recoveringFromCudaErrors(const DeviceInfo& device, const Work& work);
  void switchToChildProcess(const DeviceInfo& device);

  const Hardware& hardware_;
  InstanceCache cache_;
  TimingBudget budget_;
  std::shared_ptr<link::Link> child_;
};

}  // namespace gpulab
