#pragma once

#include <optional>

#include "gpu/device/device.h"
#include "gpu/experiments/tile.h"
#include "gpu/stop.h"

namespace gpulab {

struct Variant;

// How a variant went about its work.
struct Execution {
  std::optional<Launch> launch{};  // The first one, where a long job is split.
  int threads = 0;                 // On the CPU.
  QString library{};

  bool operator==(const Execution&) const = default;
};

struct Verdict {
  qint64 cells = 0, wrong = 0, unwritten = 0;
  QString answer{};
  // Both against a double-precision reference, where the answer is rounded.
  QString referenceAnswer{};
  std::optional<double> relativeError{};

  bool right() const { return wrong == 0 && unwritten == 0; }
};

// An instance's buffers on a device.
struct DeviceData {
  Device& device;
  std::vector<Pointer> inputs;
  Pointer output;
};

// How to call a kernel that has the experiment's signature.
struct KernelCall {
  std::vector<Argument> arguments;
  int columns, rows;  // What its blocks must cover.
};

// One experiment at one set of parameters: its inputs, and room for one variant's output.
class Instance {
 public:
  virtual ~Instance() = default;

  virtual std::vector<std::span<const std::byte>> inputs(const Variant& variant,
                                                         const Stop& stop) = 0;
  virtual std::span<std::byte> output() = 0;

  virtual Execution runOnCpu(const Variant& variant, const Stop& stop) = 0;
  virtual Execution runOnDevice(const Variant& variant, const DeviceData& data,
                                const Stop& stop) = 0;

  virtual KernelCall kernelCall(const DeviceData& data) const = 0;

  // Call once after the variant has filled output().
  virtual Verdict check(const Variant& variant, const Stop& stop) = 0;

  virtual std::vector<Matrix> inputMatrices() const = 0;
  // As the last check() saw it.
  virtual Matrix outputMatrix() const = 0;
};

}  // namespace gpulab
