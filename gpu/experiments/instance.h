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
  QString printed{};  // By a kernel on a real device.
  std::optional<Resources> resources{};

  bool inOpenCl() const { return library.startsWith("OpenCL"); }
  bool operator==(const Execution&) const = default;
};

struct Verdict {
  qint64 cells = 0, wrong = 0, unwritten = 0;
  QString answer{};
  QString expectedAnswer{};  // Where the answer is exact, and short enough for a sentence.
  // Both against a double-precision reference, where the answer is rounded.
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

  // If its experiment takes pixels: the user's, as 0xAARRGGBB, in place of its own input.
  virtual void takePixels(std::span<const std::uint32_t> /*pixels*/) {}

  // Device memory for what the variant makes along the way.
  virtual std::size_t scratchBytes(const Variant& /*variant*/) const { return 0; }

  virtual Execution runOnCpu(const Variant& variant, const Stop& stop) = 0;
  virtual Execution runOnDevice(const Variant& variant, const DeviceData& data,
                                const Stop& stop) = 0;

  // For a kernel that has the experiment's signature. Zeroes an output that is to start at zero.
  virtual std::vector<Argument> arguments(const DeviceData& data) const = 0;
  virtual Extent extent() const = 0;

  // Call once after the variant has filled output().
  virtual Verdict check(const Variant& variant, const Stop& stop) = 0;

  // Those that the Data page shows.
  virtual std::vector<Matrix> inputMatrices() const { return {}; }
  // As the last check() saw it.
  virtual Matrix outputMatrix() const = 0;
};

}  // namespace gpulab
