// The tables of a wheel sieve, which the CPU and GPU sieve variants share.
#pragma once

#include <QtGlobal>
#include <cstdint>
#include <span>
#include <vector>

namespace gpulab::rough {

// Multiples of primes as repeating patterns of bits. Multiples of 2, 3 and 5 get no bit at all, so
// a word of 32 bits stands for 120 numbers.
class Patterns {
 public:
  // Each pattern runs on this far past its period, so that a tile of words never wraps.
  static constexpr int tileWords = 1024;

  // The pattern of a few primes, which repeats after their product.
  struct Table {
    int start, period;
  };

  explicit Patterns(std::span<const int> primes);

  // The index of this number's bit. If the wheel skips the number, that of the next one with a bit.
  qint64 bitOf(qint64 number) const;
  std::span<const std::uint32_t> words() const { return words_; }
  std::span<const Table> tables() const { return tables_; }

 private:
  void addTable(const std::vector<int>& primes, int period);

  int wheel_ = 1;
  std::vector<int> spokes_;  // The residues modulo wheel_ that get a bit.
  std::vector<std::uint32_t> words_;
  std::vector<Table> tables_;
};

}  // namespace gpulab::rough
