// One variant of one Instance with its device buffers: upload, compute, download and verify.
#pragma once

#include "gpu/experiments/experiment.h"
#include "gpu/experiments/instance.h"

namespace gpulab {

class Trial {
 public:
  struct FirstRun {
    Execution execution;
    Verdict verdict;
    double milliseconds;  // The wall-clock time of compute() alone.
  };

  using Work = std::function<Execution(const DeviceData&)>;

  // The device is null for a CPU variant.
  Trial(Instance& instance, const Variant& variant, Device* device, Stop stop);

  // Runs once into a poisoned output, and checks every cell. `work` takes the place of compute().
  FirstRun verify(const Work& work = {});

  const std::vector<Matrix>& inputs() const { return inputs_; }

  void upload();
  Execution compute();
  void download();
  // These return the milliseconds of a copy through pinned memory, which the device must have.
  double timePinnedUpload();
  double timePinnedDownload();

 private:
  Instance& instance_;
  const Variant& variant_;
  Stop stop_;
  std::vector<Matrix> inputs_;
  std::span<std::byte> output_;
  std::vector<std::unique_ptr<Buffer>> buffers_;
  std::optional<DeviceData> data_;
};

}  // namespace gpulab
