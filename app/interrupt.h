// Turns the first Ctrl+C into a stop request, so that finished results are still written.
#pragma once

#include <thread>

#include "gpu/stop.h"

namespace gpulab {

// Handles SIGINT for as long as it exists. A second Ctrl+C ends the process at once.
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
