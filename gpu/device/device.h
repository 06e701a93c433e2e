// The interface through which experiments use a GPU: buffers, launches, timing and vendor
// libraries. CUDA, OpenCL and the simulator implement it.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <variant>
#include <vector>

#include "gpu/device/device_info.h"
#include "gpu/device/kernel.h"

namespace gpulab {

// Memory on a device. It must not outlive that device.
class Buffer {
 public:
  virtual ~Buffer() = default;

  virtual void write(std::size_t offset, std::span<const std::byte> bytes) = 0;
  virtual void read(std::size_t offset, std::span<std::byte> bytes) = 0;
  virtual void fill(std::byte value) = 0;
  // Like fill(), but no kernel may rely on the value: the simulator treats it as uninitialised.
  virtual void poison(std::byte value) { fill(value); }
};

struct Pointer {
  Buffer* buffer = nullptr;
  std::size_t offset = 0;  // In bytes.
};

// Describes a matrix for Hopper's TMA (a CUtensorMap), in tiles that are 128 bytes wide.
struct TileMap {
  Pointer matrix;
  int cellBytes, rows, columns;
  int pitch;  // Cells from one row to the next, which must make a multiple of 16 bytes.
  int tileRows;
};

using Argument = std::variant<Pointer, int, qint64, TileMap>;

// The vendor's linear algebra, on row-major floats.
class Blas {
 public:
  virtual ~Blas() = default;

  virtual QString name() const = 0;
  virtual void multiply(Pointer a, Pointer b, Pointer c, int m, int n, int k) = 0;
  // Multiplies BF16 matrices whose rows are `pitch` cells apart, with B stored transposed.
  virtual void multiplyBf16(Pointer a, Pointer b, Pointer c, int m, int n, int k, int pitch) = 0;
  virtual void transpose(Pointer in, Pointer out, int width, int height) = 0;
};

// The vendor's Philox generator, which writes 32-bit words.
class Philox {
 public:
  virtual ~Philox() = default;

  virtual QString name() const = 0;
  virtual void seek(qint64 seed, qint64 offset) = 0;
  virtual void generate(Pointer out, std::size_t count) = 0;
};

// The vendor's algorithms on arrays.
class Primitives {
 public:
  virtual ~Primitives() = default;

  virtual QString name() = 0;
  // Counts the byte values into 256 bins of 32 bits.
  virtual void histogram(Pointer bytes, Pointer bins, int count) = 0;
  // Computes the inclusive prefix sums of ints.
  virtual void scan(Pointer in, Pointer out, int count) = 0;
};

// All that an experiment may ask of a GPU. Work is queued in order, from the one thread that
// opened the device, and failures are thrown as Error.
class Device {
 public:
  virtual ~Device() = default;

  virtual const DeviceInfo& info() const = 0;
  virtual qint64 freeBytes() = 0;
  virtual std::unique_ptr<Buffer> allocate(std::size_t bytes) = 0;

  virtual void launch(const Kernel& kernel, const Launch& launch,
                      const std::vector<Argument>& arguments) = 0;
  virtual void copy(Pointer from, Pointer to, std::size_t bytes) = 0;
  virtual Blas& blas() { throw Error(Code::NeedsCuda); }
  virtual Philox& philox() { throw Error(Code::NeedsCuda); }
  virtual Primitives& primitives() { throw Error(Code::NeedsCuda); }
  // A kernel that needs many registers may get smaller groups than the device's largest.
  virtual int largestGroupOf(const Kernel& /*kernel*/) { return info().largestGroup; }

  // Waits for the queued work.
  virtual void finish() = 0;
  // Milliseconds on the device's own clock for whatever `work` queues.
  virtual double time(const std::function<void()>& work) = 0;
  virtual void evictCache() = 0;

  // The registers, shared memory and occupancy of the last kernel launched since the previous call.
  // Returns nullopt if there was none, or if the device does not report them.
  virtual std::optional<Resources> takeResources() { return {}; }
  // A buffer of pinned host memory, or an empty span if the device has none.
  virtual std::span<std::byte> pinnedMemory() { return {}; }
};

}  // namespace gpulab
