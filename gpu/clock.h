// Wall-clock timing on the host, by the monotonic clock.
#pragma once

#include <chrono>

namespace gpulab {

// Seconds since an arbitrary moment, the same for every thread.
inline double steadySeconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

template <typename Work>
double wallMilliseconds(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

}  // namespace gpulab
