// The output of an experiment that reduces to one 64-bit number, and its check.
#pragma once

#include "gpu/experiments/instance.h"

namespace gpulab {

class Total {
 public:
  qint64& value() { return value_; }
  std::span<std::byte> bytes() { return std::as_writable_bytes(std::span(&value_, 1)); }

  Verdict check(qint64 expected) {
    expected_ = expected;
    return {.cells = 1,
            .wrong = value_ != expected,
            .answer = QString::number(value_),
            .expectedAnswer = QString::number(expected)};
  }

  Matrix matrix() const {
    Matrix matrix = listOf("total", std::span(&value_, 1));
    if (value_ == expected_) return matrix;
    const auto half = [](qint64 number, int which) {
      return static_cast<int>(number >> 32 * which);
    };
    matrix.expectedAt = [=, this](int, int column) { return half(expected_, column); };
    matrix.markAt = [=, this](int, int column) {
      return half(value_, column) == half(expected_, column) ? Mark::Right : Mark::Wrong;
    };
    return matrix;
  }

 private:
  qint64 value_ = 0, expected_ = 0;
};

}  // namespace gpulab
