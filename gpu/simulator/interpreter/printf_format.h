// Formats the output of printf in device code.
#pragma once

#include <functional>
#include <string>

#include "gpu/simulator/lanes.h"

namespace gpulab::sim {

// Where a kernel's printf gets what it prints.
struct PrintfArguments {
  std::function<Word(int bytes)> next;
  std::function<std::string(Word address)> textAt;
};

// The driver hands a kernel's conversions to the host's C library, and so does this.
std::string formatPrintf(const std::string& format, const PrintfArguments& arguments);

}  // namespace gpulab::sim
