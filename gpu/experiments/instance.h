// The interface that each experiment implements to make its inputs, run a variant on them and check
// the output.
#pragma once

#include <optional>

#include "gpu/device/device.h"
#include "gpu/experiments/tile.h"
#include "gpu/stop.h"

namespace gpulab {

struct Variant;

// How a variant ran: its launch or thread count, its library, and the resources that it used.
struct Execution {
  std::optional<Launch> launch{};  // The first one, where a long job is split.
  int threads = 0;                 // On the CPU.
  QString library{};
  QString printed{};  // The kernel's printf output on a real device.
  std::optional<Resources> resources{};

  bool inOpenCl() const { return library.startsWith("OpenCL"); }
  bool operator==(const Execution&) const = default;
};

struct Verdict {
  qint64 cells = 0, wrong = 0, unwritten = 0;
  QString answer{};
  QString expectedAnswer{};  // Where the answer is exact, and short enough for a sentence.
  // For floating-point results: the double-precision reference's answer, and the error against it.
  QString referenceAnswer{};
  std::optional<double> relativeError{};
  QVariantMap statistics{};

  bool right() const { return wrong == 0 && unwritten == 0; }
};

// An instance's buffers on a device.
struct DeviceData {
  Device& device;
  std::vector<Pointer> inputs;
  Pointer output;
  bool verifying = false;  // This run is checked, and not timed.
  Pointer scratch{};
};

// What a kernel's blocks must cover.
struct Extent {
  qint64 columns, rows = 1;
};

// One experiment at one set of parameters: its inputs, and room for one variant's output.
class Instance {
 public:
  virtual ~Instance() = default;

  // What the variant's buffers are filled from, and read back into.
  virtual std::vector<Matrix> inputs(const Variant& variant, const Stop& stop) = 0;
  virtual std::span<std::byte> output(const Variant& variant) = 0;

  // Replaces the input with the user's picture, as 0xAARRGGBB pixels. Called only if
  // Experiment::takesPixels.
  virtual void takePixels(std::span<const std::uint32_t> /*pixels*/) {}

  // How much temporary device memory the variant needs.
  virtual std::size_t scratchBytes(const Variant& /*variant*/) const { return 0; }

  virtual Execution runOnCpu(const Variant& variant, const Stop& stop) = 0;
  virtual Execution runOnDevice(const Variant& variant, const DeviceData& data,
                                const Stop& stop) = 0;

  // The launch arguments for a kernel with Experiment::signature. Also zeroes the output if the
  // kernel accumulates into it.
  virtual std::vector<Argument> arguments(const DeviceData& data) const = 0;
  virtual Extent extent() const = 0;

  // Call once after the variant has filled output().
  virtual Verdict check(const Variant& variant, const Stop& stop) = 0;

  // The inputs that the Data page shows.
  virtual std::vector<Matrix> inputMatrices() const { return {}; }
  // The output, with the marks of the last check().
  virtual Matrix outputMatrix() const = 0;
};

}  // namespace gpulab
