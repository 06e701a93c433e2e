// A parsed PTX module with its variables and functions, and the parser's entry point.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "gpu/simulator/addresses.h"
#include "gpu/simulator/ptx/instruction.h"
#include "gpu/simulator/shape.h"
#include "gpu/simulator/source_variables.h"

namespace gpulab::sim {

struct Variable {
  Shape shape;
  Space space = Space::Global;
  std::uint32_t bytes = 0, alignment = 1;
  bool external = false;   // In shared memory, its size comes with the launch.
  bool described = false;  // The shape is the source's, not the PTX's.
  std::string symbol{};
  std::vector<std::uint8_t> initial{};
  std::vector<std::pair<std::size_t, Operand>> initialAddresses{};
};

// The arguments and results of a call. It also holds the operands of an instruction that has too
// many for an Instruction, such as mma.
struct Call {
  std::vector<Operand> arguments, results;
};

struct Function {
  std::string name;
  bool isKernel = false;
  // A kernel's parameters are module variables; a device function's are places in its frame.
  Call parameters{};
  // As the source declares a kernel's parameters. A pointer has the shape of an open array.
  std::vector<Shape> declared{};
  std::uint32_t registers = 0, frameBytes = 0;
  // Registers below this index keep their values across branches and waits. The others are
  // temporaries, which a shortcut may overwrite in inactive lanes too.
  std::uint32_t longLivedRegisters = 0;
  // Registers below this index may be read before they are written, so each call clears them.
  std::uint32_t unsetRegisters = 0;
  std::int64_t mostThreads = 0;     // From __launch_bounds__.
  std::vector<Instruction> code{};  // Empty if the function is only declared.
  std::vector<Call> calls{};
  std::vector<std::string> texts{};
  std::vector<SourceScope> scopes{};  // The outer before the inner. Only with `withVariables`.
};

struct Module {
  std::vector<Variable> variables;
  // The local arrays. Entry 0 stands for any part of the stack that has no bounds of its own.
  std::vector<Variable> locals{{.shape = {"stack"}, .space = Space::Local, .bytes = ~0U}};
  std::vector<Function> functions;
  bool isDebug = false;  // Built with -G.
};

// One source file's code, and its -G build, from which arrays take their names and shapes.
struct PtxUnit {
  std::string_view ptx, debugPtx;
  // For -G code: marks where each line starts, and keeps the source's variables where they can be
  // read.
  bool withVariables = false;
};

// The number that a file has among the user's SourceFiles, or nothing for a library's header.
using FileNumbering = std::function<std::optional<int>(const std::string& path)>;

// Links the units. Throws PtxError; but an unknown instruction is a fault only once a thread
// reaches it.
Module parsePtx(std::span<const PtxUnit> units, const FileNumbering& files);

// "tile" for the symbol of "matmul(float const*, ...)::tile".
std::string plainName(const std::string& symbol);

// For shared arrays that -G did not describe: takes the shape of the local array of the same name.
void nameSharedArrays(Module& module, std::string_view withoutShared);

}  // namespace gpulab::sim
