// One kernel of a module, ready to run: the functions that it can reach, their compiled steps, and
// its shared memory layout.
#pragma once

#include <QByteArray>
#include <optional>
#include <set>
#include <unordered_map>

#include "gpu/simulator/loaded_module.h"
#include "gpu/simulator/routine.h"

namespace gpulab::sim {

class LoadedKernel {
 public:
  // Two `extern __shared__` arrays in one function, which alias each other, and the line that uses
  // the second.
  struct Aliases {
    std::string first, second;
    LineId line;
  };

  // Throws Halt if there is no such kernel, or if its variables do not fit.
  LoadedKernel(LoadedModule& module, const std::string& name, VectorSet vectors);

  const Function& function() const { return *function_; }
  bool isDebug() const { return module_.code().isDebug; }
  // Null unless the address is that of a function that this kernel can call.
  const Function* functionAt(Word address) const;
  Word addressOf(const Operand& variableOrFunction) const;

  std::int64_t staticSharedBytes() const { return staticSharedBytes_; }
  const std::optional<Aliases>& sharedAliases() const { return aliases_; }

  // The arguments must have the sizes of the parameters.
  void prepare(const std::vector<QByteArray>& arguments, int dynamicSharedBytes);

  const Routine& routineOf(const Function& function) const { return routines_.at(&function); }
  VectorSet vectors() const { return vectors_; }
  Register* constants() { return constants_.data(); }

  // Whether a block can learn what another has done, and so may be waiting for it.
  bool blocksCommunicate() const { return blocksCommunicate_; }

  bool isLibraryKernel() const;
  // The lines of the user's files that it or the functions that it calls have code for.
  std::set<LineId> lines() const;
  bool launchesKernels() const { return launchesKernels_; }
  bool readsClock() const { return readsClock_; }
  // The address of the driver's reserved shared memory, which cooperative groups use across warps.
  Word reservedShared() const { return reservedShared_; }

  // The kernel that this one launches by that address. Null if there is none. Throws Halt.
  LoadedKernel* child(Word address);
  // The offset and size of each argument in the parameter buffer of a launch from device code.
  std::vector<std::pair<std::size_t, std::size_t>> argumentLayout() const;

  GlobalMemory& memory() const { return memory_; }
  // Each block has its own storage for these, and each thread for the local ones.
  std::vector<Array>& sharedArrays() { return shared_; }
  std::vector<Array>& localArrays() { return locals_; }

 private:
  struct Reachable {
    std::vector<bool> variables, functions;
  };

  Reachable findReachable() const;
  void noteAliases(const Function& user);
  void noteNeeds(const Function& function);
  Word addShared(const Variable& variable);

  LoadedModule& module_;
  GlobalMemory& memory_;
  const Function* function_;
  std::vector<Word> addresses_;  // The address of each of the module's variables.
  std::vector<Array> shared_, locals_;
  std::optional<std::size_t> dynamicShared_;
  std::unordered_map<const Function*, Routine> routines_;
  std::vector<Register> constants_;
  VectorSet vectors_;
  std::map<Word, std::unique_ptr<LoadedKernel>> children_;
  bool blocksCommunicate_ = false, launchesKernels_ = false, readsClock_ = false;
  Word reservedShared_ = 0;
  std::int64_t staticSharedBytes_ = 0;
  std::optional<Aliases> aliases_;
};

}  // namespace gpulab::sim
