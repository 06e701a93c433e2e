// Checks the host code's reads and writes for races with queued GPU work and for undefined values.
// The compiler reports each access through the hooks of -fsanitize=thread.
#pragma once

#include <string>

#include "gpu/runtime/protocol.h"

namespace gpulab::runtime {

// Sets the ranges that queued work may be using. Accesses inside them are checked with the server.
void guard(const Guarded& ranges);

// A copy from the device has brought bytes that are undefined wherever the mask is not zero.
void trackUnset(Word copy, Word start, std::string mask);
void forgetUnset(const Range& range);

// Marks this thread as running a stream callback. A callback is ordered after its stream's work, so
// its accesses are not checked for races.
class InCallback {
 public:
  InCallback();
  ~InCallback();
  InCallback(const InCallback&) = delete;
  InCallback& operator=(const InCallback&) = delete;
};

}  // namespace gpulab::runtime
