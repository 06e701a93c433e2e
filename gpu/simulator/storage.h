// The bytes of simulated memory, with a shadow bit for each bit that says whether it is undefined.
#pragma once

#include <algorithm>
#include <cstring>
#include <span>
#include <vector>

#include "gpu/simulator/lanes.h"

namespace gpulab::sim {

// The undefined bits of a value, and the number of the Origin that they came from.
struct Taint {
  Word bits = 0;
  std::uint32_t origin = 0;  // 0 for memory that nobody has written.

  explicit operator bool() const { return bits != 0; }
};

// Nothing here checks bounds; the callers must.
class Storage {
 public:
  Storage() = default;
  Storage(Storage&&) = default;
  Storage& operator=(Storage&&) = default;
  ~Storage() = default;

  std::size_t size() const { return undefinedBits_.size(); }
  std::uint8_t* data() { return bytes_; }
  const std::uint8_t* data() const { return bytes_; }
  // A byte of this is zero where all of the data's byte is defined.
  std::span<const std::uint8_t> undefinedBits() const { return undefinedBits_; }

  // A cached flag, which may be false although every bit is defined. `recomputeAllDefined`
  // recomputes it.
  bool allDefined() const { return allDefined_; }
  void recomputeAllDefined() { allDefined_ = isDefined(0, size()); }

  bool isDefined(std::size_t at, std::size_t count) const {
    if (allDefined_ || count == 0) return true;
    const std::uint8_t* first = &undefinedBits_[at];
    return *first == 0 && std::memcmp(first, first + 1, count - 1) == 0;
  }

  void grow(std::size_t size) {
    if (size <= undefinedBits_.size()) return;
    allDefined_ = false;
    owned_.resize(size, undefinedFiller);
    bytes_ = owned_.data();
    undefinedBits_.resize(size, 0xFF);
    if (!origins_.empty()) origins_.resize(size / 4 + 1);
  }

  // From now on the bytes lie in memory that a program's host code shares, and count as defined.
  void borrow(std::span<std::uint8_t> memory) {
    std::ranges::copy(owned_, memory.begin());
    owned_ = std::vector<std::uint8_t>();
    bytes_ = memory.data();
    undefinedBits_.assign(memory.size(), 0);
    allDefined_ = true;
  }

  // Leaves the allDefined flag alone, since several host threads may call this at once. Only
  // define() of the whole storage sets the flag.
  void definePart(std::size_t at, std::size_t count) {
    if (!allDefined_) std::memset(undefinedBits_.data() + at, 0, count);
  }
  void define(std::size_t at, std::size_t count) {
    definePart(at, count);
    if (count == size()) allDefined_ = true;
  }

  void forget(std::size_t at, std::size_t count, std::uint8_t filler = undefinedFiller) {
    allDefined_ = false;
    std::fill_n(bytes_ + at, count, filler);
    std::fill_n(undefinedBits_.begin() + at, count, 0xFF);
    if (!origins_.empty()) std::fill_n(origins_.begin() + at / 4, (count + 3) / 4, 0);
  }

  bool holdsFiller(std::size_t at, std::size_t count) const {
    return std::all_of(bytes_ + at, bytes_ + at + count,
                       [](std::uint8_t byte) { return byte == undefinedFiller; });
  }

  void copy(std::size_t at, const Storage& from, std::size_t fromAt, std::size_t count) {
    if (count == 0) return;
    std::memmove(bytes_ + at, from.bytes_ + fromAt, count);
    copyTaint(at, from, fromAt, count);
  }

  void copyTaint(std::size_t at, const Storage& from, std::size_t fromAt, std::size_t count) {
    if (count == 0) return;
    if (from.allDefined_) return define(at, count);
    allDefined_ = false;
    std::memmove(&undefinedBits_[at], &from.undefinedBits_[fromAt], count);
    if (origins_.empty() && from.origins_.empty()) return;
    origins_.resize(size() / 4 + 1);
    for (std::size_t i = 0; i < count; i += 4)
      origins_[(at + i) / 4] = from.origins_.empty() ? 0 : from.origins_[(fromAt + i) / 4];
  }

  Storage slice(std::size_t at, std::size_t count) const {
    Storage part;
    part.grow(count);
    part.copy(0, *this, at, count);
    return part;
  }

  // Whether the bytes from `at` on are those of `part`, and undefined in the same bits.
  bool holdsAt(std::size_t at, const Storage& part) const {
    return std::memcmp(bytes_ + at, part.bytes_, part.size()) == 0 &&
           ((allDefined_ && part.allDefined_) ||
            std::memcmp(&undefinedBits_[at], part.undefinedBits_.data(), part.size()) == 0);
  }
  bool isBorrowed() const { return size() > owned_.size(); }

  Word load(std::size_t at, int count) const { return read(bytes_ + at, count); }

  Taint taint(std::size_t at, int count) const {
    const Word bits = read(&undefinedBits_[at], count);
    if (bits == 0 || origins_.empty()) return {bits};
    return {bits, origins_[(at + std::countr_zero(bits) / 8) / 4]};
  }

  // Returns whether that changed anything.
  bool store(std::size_t at, int count, Word value, Taint taint = {}) {
    const bool changes =
        read(&undefinedBits_[at], count) != 0 || load(at, count) != (value & lowBits(8 * count));
    write(bytes_ + at, count, value);
    write(&undefinedBits_[at], count, taint.bits);
    if (taint) {
      allDefined_ = false;
      origins_.resize(size() / 4 + 1);
      origins_[at / 4] = origins_[(at + count - 1) / 4] = taint.origin;
    }
    return changes;
  }

 private:
  // The filler of undefined memory. It is huge as an int and as a float, so that its use shows.
  static constexpr std::uint8_t undefinedFiller = 0x7F;
  static_assert(std::endian::native == std::endian::little);

  // The common size is spelled out, which makes its copy one instruction.
  static Word read(const std::uint8_t* from, int count) {
    if (count == 4) {
      std::uint32_t four = 0;
      std::memcpy(&four, from, 4);
      return four;
    }
    Word value = 0;
    std::memcpy(&value, from, count);
    return value;
  }
  static void write(std::uint8_t* to, int count, Word value) {
    count == 4 ? std::memcpy(to, &value, 4) : std::memcpy(to, &value, count);
  }

  std::uint8_t* bytes_ = nullptr;
  bool allDefined_ = false;
  std::vector<std::uint8_t> owned_, undefinedBits_;
  // One origin for every four bytes; empty until the first is stored.
  std::vector<std::uint32_t> origins_;
};

}  // namespace gpulab::sim
