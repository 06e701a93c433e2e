// Cooperative cancellation: long work polls a stop token, and unwinds by throwing Stopped.
#pragma once

#include <exception>
#include <stop_token>

namespace gpulab {

using Stop = std::stop_token;

class Stopped : public std::exception {};

inline void throwIfStopped(const Stop& stop) {
  if (stop.stop_requested()) throw Stopped();
}

}  // namespace gpulab
