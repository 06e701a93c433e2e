#pragma once

#include <QByteArray>
#include <optional>

#include "gpu/simulator/loaded_module.h"

namespace gpulab::sim {

// One kernel of a module, with its shared memory laid out.
class LoadedKernel {
 public:
  // Two names that one function has for the dynamic shared memory, and where it uses the second.
  struct Aliases {
    std::string first, second;
    LineId line;
  };

  // Throws Halt if there is no such kernel, or if its variables do not fit.
  LoadedKernel(LoadedModule& module, const std::string& name);

  const Function& function() const { return *function_; }
  bool isDebug() const { return module_.code().isDebug; }
  const Function* functionAt(Word address) const { return module_.functionAt(address); }
  Word addressOf(const Operand& variableOrFunction) const;

  std::int64_t staticSharedBytes() const { return staticSharedBytes_; }
  const std::optional<Aliases>& sharedAliases() const { return aliases_; }

  // The arguments must have the sizes of the parameters.
  void prepare(const std::vector<QByteArray>& arguments, int dynamicSharedBytes);
  void forgetSharedMemory();

  Place locate(Word address, Storage& stack);

 private:
  std::vector<bool> reachableVariables();
  void noteAliases(const Function& user);
  Array& addShared(const Variable& variable);

  LoadedModule& module_;
  const Function* function_;
  std::vector<Array*> variables_;
  std::deque<Array> shared_;
  std::vector<Array> locals_;
  Array* dynamicShared_ = nullptr;
  std::int64_t staticSharedBytes_ = 0;
  std::optional<Aliases> aliases_;
};

}  // namespace gpulab::sim
