// A Buffer in the memory of a CUDA device, allocated through the driver API.
#pragma once

#include "gpu/device/cuda/driver.h"
#include "gpu/device/device.h"

namespace gpulab::cuda {

class CudaBuffer final : public Buffer {
 public:
  CudaBuffer(const Driver& driver, std::size_t size) : driver_(driver), size_(size) {
    driver_.allocate(&address_, size);
  }
  ~CudaBuffer() override { driver_.release.unchecked()(address_); }
  CudaBuffer(const CudaBuffer&) = delete;
  CudaBuffer& operator=(const CudaBuffer&) = delete;

  void write(std::size_t offset, std::span<const std::byte> bytes) override {
    driver_.copyIn(address_ + offset, bytes.data(), bytes.size());
  }
  void read(std::size_t offset, std::span<std::byte> bytes) override {
    driver_.copyOut(bytes.data(), address_ + offset, bytes.size());
  }
  void fill(std::byte value) override {
    driver_.fill(address_, std::to_integer<unsigned char>(value), size_, nullptr);
  }

  static CUdeviceptr addressOf(Pointer pointer) {
    return static_cast<CudaBuffer*>(pointer.buffer)->address_ + pointer.offset;
  }

 private:
  const Driver& driver_;
  std::size_t size_;
  CUdeviceptr address_ = 0;
};

}  // namespace gpulab::cuda
