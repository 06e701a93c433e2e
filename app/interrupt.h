#pragma once

#include <thread>

#include "gpu/stop.h"

namespace gpulab {

// While it lives, the first Ctrl+C asks for a stop, so that finished results are still written.
class Interrupt {
 public:
  Interrupt();
  ~Interrupt();
  Interrupt(const Interrupt&) = delete;
  Interrupt& operator=(const Interrupt&) = delete;

  Stop stop() const { return source_.get_token(); }
  bool happened() const { return source_.stop_requested(); }

 private:
  std::stop_source source_;
  std::jthread watcher_;
};

}  // namespace gpulab
