#pragma once

#include <QtGlobal>

namespace gpulab::programs {

enum class Confinement {
  None,        // The user's own code, run at the user's word.
  LimitsOnly,  // As Full, but without the sandbox, where the user has said to do without.
  Full,
};

// The limits of other people's code.
namespace confined {

constexpr int compilerSeconds = 120, seconds = 20;
constexpr qint64 compilerBytes = qint64{4} << 30;
// For the program and the simulator together, and for what the program asks of CUDA.
constexpr qint64 memoryBytes = qint64{2} << 30, deviceBytes = 256 << 20;
constexpr qint64 outputBytes = 1 << 20, scratchBytes = 64 << 20;
constexpr qint64 patience = 500'000'000;

}  // namespace confined
}  // namespace gpulab::programs
