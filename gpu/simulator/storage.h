#pragma once

#include <algorithm>
#include <cstring>
#include <vector>

#include "gpu/simulator/lanes.h"

namespace gpulab::sim {

// The undefined bits of a value, and the number of the Origin that they came from.
struct Taint {
  Word bits = 0;
  std::uint32_t origin = 0;  // 0 for memory that nobody has written.

  explicit operator bool() const { return bits != 0; }
};

// Bytes, and which of their bits are undefined. Callers check the bounds.
class Storage {
 public:
  std::size_t size() const { return bytes_.size(); }
  std::uint8_t* data() { return bytes_.data(); }

  void grow(std::size_t size) {
    if (size <= bytes_.size()) return;
    bytes_.resize(size, rubbish);
    unknown_.resize(size, 0xFF);
    if (!origins_.empty()) origins_.resize(size / 4 + 1);
  }

  void define(std::size_t at, std::size_t count) { std::fill_n(unknown_.begin() + at, count, 0); }

  void forget(std::size_t at, std::size_t count, std::uint8_t filler = rubbish) {
    std::fill_n(bytes_.begin() + at, count, filler);
    std::fill_n(unknown_.begin() + at, count, 0xFF);
    if (!origins_.empty()) std::fill_n(origins_.begin() + at / 4, (count + 3) / 4, 0);
  }

  Word load(std::size_t at, int count) const { return read(bytes_, at, count); }

  Taint taint(std::size_t at, int count) const {
    const Word bits = read(unknown_, at, count);
    if (bits == 0 || origins_.empty()) return {bits};
    return {bits, origins_[(at + std::countr_zero(bits) / 8) / 4]};
  }

  // Returns whether that changed anything.
  bool store(std::size_t at, int count, Word value, Taint taint = {}) {
    const bool changes =
        read(unknown_, at, count) != 0 || load(at, count) != (value & lowBits(8 * count));
    write(bytes_, at, count, value);
    write(unknown_, at, count, taint.bits);
    if (taint) {
      origins_.resize(size() / 4 + 1);
      origins_[at / 4] = origins_[(at + count - 1) / 4] = taint.origin;
    }
    return changes;
  }

 private:
  // Huge as an int and as a float, so that its effect shows.
  static constexpr std::uint8_t rubbish = 0x7F;
  static_assert(std::endian::native == std::endian::little);

  // The common size is spelled out, which makes its copy one instruction.
  static Word read(const std::vector<std::uint8_t>& from, std::size_t at, int count) {
    if (count == 4) {
      std::uint32_t four = 0;
      std::memcpy(&four, &from[at], 4);
      return four;
    }
    Word value = 0;
    std::memcpy(&value, &from[at], count);
    return value;
  }
  static void write(std::vector<std::uint8_t>& to, std::size_t at, int count, Word value) {
    count == 4 ? std::memcpy(&to[at], &value, 4) : std::memcpy(&to[at], &value, count);
  }

  std::vector<std::uint8_t> bytes_, unknown_;
  std::vector<std::uint32_t> origins_;  // One for every four bytes, once there is any.
};

}  // namespace gpulab::sim
