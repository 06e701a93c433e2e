// A large array in host memory. Unlike std::vector it starts uninitialised, because zeroing
// gigabytes could not be cancelled half-way.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "gpu/device/cpu/host.h"

namespace gpulab::cpu {

template <typename Cell>
class HostArray {
 public:
  explicit HostArray(std::int64_t size)
      : cells_(std::make_unique_for_overwrite<Cells>(size)), size_(size) {}

  template <typename CellAt>
  HostArray(std::int64_t size, const Stop& stop, const CellAt& cellAt) : HostArray(size) {
    parallelFor(size, cellGrain, stop, [&](std::int64_t first, std::int64_t end) {
      for (std::int64_t i = first; i < end; ++i) cells_[i] = cellAt(i);
    });
  }

  std::int64_t size() const { return size_; }
  Cell* data() const { return cells_.get(); }
  Cell& operator[](std::int64_t index) const { return cells_[index]; }
  std::span<Cell> cells() const { return std::span(data(), size_); }
  std::span<std::byte> bytes() const { return std::as_writable_bytes(cells()); }

 private:
  using Cells = Cell[];  // NOLINT(modernize-avoid-c-arrays): how unique_ptr spells an array.

  std::unique_ptr<Cells> cells_;
  std::int64_t size_;
};

}  // namespace gpulab::cpu
