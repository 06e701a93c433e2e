// Device code as a GPU would load it: one source file or several linked ones, in each of its
// builds.
#pragma once

#include "gpu/simulator/loaded_kernel.h"

namespace gpulab::sim {

// Two builds are needed: the optimiser hides and invents faults, while -G changes the memory
// traffic. Inspected is -G with line markers and readable variables, for the debugger.
enum class Build { Optimised, Debug, Inspected };

// The PTX of one source file.
struct ImageUnit {
  QByteArray optimised, debug;
  QByteArray withoutShared{};  // See nameSharedArrays.
  bool withVariables = false;  // See PtxUnit.
};

// Each build is parsed when it is first needed. Every function throws Halt for code that cannot be
// loaded.
class Image {
 public:
  Image(std::vector<ImageUnit> units, FileNumbering files, GlobalMemory& memory,
        std::int64_t mostVariableBytes, VectorSet vectors = bestVectorSet())
      : units_(std::move(units)),
        files_(std::move(files)),
        symbols_(memory, mostVariableBytes),
        vectors_(vectors) {}
  Image(const Image&) = delete;
  Image& operator=(const Image&) = delete;
  ~Image() = default;

  LoadedKernel& kernel(const std::string& name, Build build);
  // Null if there is none.
  Array* variable(std::string_view symbol) { return module(Build::Debug).variableNamed(symbol); }

 private:
  LoadedModule& module(Build build);

  std::vector<ImageUnit> units_;
  FileNumbering files_;
  Symbols symbols_;
  VectorSet vectors_;
  std::map<Build, LoadedModule> modules_;
  std::map<std::pair<Build, std::string>, LoadedKernel> kernels_;
};

}  // namespace gpulab::sim
