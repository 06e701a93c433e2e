// How strictly a program and its build are confined, and the limits on untrusted code.
#pragma once

#include <QtGlobal>

namespace gpulab::programs {

enum class Confinement {
  None,        // The user's own code, which the user asked to run.
  LimitsOnly,  // The limits of Full without its sandbox, for --no-sandbox.
  Full,
};

// The limits of other people's code.
namespace confined {

constexpr int compilerSeconds = 120, seconds = 20;
constexpr qint64 compilerBytes = qint64{4} << 30;
// `memoryBytes` covers the program and the simulator together; `deviceBytes` covers CUDA
// allocations.
constexpr qint64 memoryBytes = qint64{2} << 30, deviceBytes = 256 << 20;
constexpr qint64 outputBytes = 1 << 20, scratchBytes = 64 << 20;
constexpr qint64 endlessLoopSteps = 500'000'000;

}  // namespace confined
}  // namespace gpulab::programs
