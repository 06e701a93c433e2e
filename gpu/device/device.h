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
  // As fill(), with a value that no kernel may rely on.
  virtual void poison(std::byte value) { fill(value); }
};

struct Pointer {
  Buffer* buffer = nullptr;
  std::size_t offset = 0;  // In bytes.
};

// A matrix as Hopper's copy engine sees it, in tiles that are 128 bytes wide.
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
  // On BF16 rows of `pitch` cells, with B transposed.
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
  // Into 256 bins of 32 bits.
  virtual void histogram(Pointer bytes, Pointer bins, int count) = 0;
  // Inclusive sums of ints.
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

  // Of the last kernel that was launched since the last call, if the device tells.
  virtual std::optional<Resources> takeResources() { return {}; }
  // Host memory that the device reaches directly. Empty if it has none.
  virtual std::span<std::byte> pinnedMemory() { return {}; }
};

}  // namespace gpulab
