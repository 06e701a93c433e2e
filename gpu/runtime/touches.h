// Watches what the host code reads and writes. The compiler reports each access here, through the
// calls that it would make to a thread sanitizer.
#pragma once

#include <string>

#include "gpu/runtime/protocol.h"

namespace gpulab::runtime {

// Queued work may be using memory within these ranges.
void guard(const Guarded& ranges);

// A copy from the device has brought bytes that are undefined wherever the mask is not zero.
void watchUnset(Word copy, Word start, std::string mask);
void forgetUnset(const Range& range);

// While one lives, this thread is a stream's callback, which comes after the stream's work.
class InCallback {
 public:
  InCallback();
  ~InCallback();
  InCallback(const InCallback&) = delete;
  InCallback& operator=(const InCallback&) = delete;
};

}  // namespace gpulab::runtime
