// Finds source lines and variables in a running program's host code, from its DWARF (with libdw).
#pragma once

#include <memory>

#include "gpu/programs/user_files.h"
#include "gpu/runtime/protocol.h"
#include "gpu/simulator/shape.h"
#include "gpu/simulator/source_files.h"

namespace gpulab::programs {

struct HostVariable {
  QString name;
  runtime::Range range;
  std::optional<sim::Shape> pointee{};  // For a pointer to something of known size.
};

class HostSymbols {
 public:
  HostSymbols(int process, const UserFiles& files);
  ~HostSymbols();
  HostSymbols(const HostSymbols&) = delete;
  HostSymbols& operator=(const HostSymbols&) = delete;

  // The line of the innermost frame that is in one of the user's files.
  SourceLine lineOf(const runtime::Backtrace& backtrace);
  // A global, or a local of one of the functions in the backtrace.
  std::optional<HostVariable> variableAt(runtime::Word address,
                                         const runtime::Backtrace& backtrace);

 private:
  class Reader;
  std::unique_ptr<Reader> reader_;
};

}  // namespace gpulab::programs
