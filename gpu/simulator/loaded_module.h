// Gives addresses and first values to the variables and functions of a parsed PTX module.
#pragma once

#include "gpu/simulator/memory.h"
#include "gpu/simulator/ptx/module.h"

namespace gpulab::sim {

// Where the variables and functions of one source lie. Its builds share them, so that what a
// kernel of one build leaves in memory, pointers included, means the same to the other.
class Symbols {
 public:
  Symbols(GlobalMemory& memory, std::int64_t mostBytes) : memory_(memory), mostBytes_(mostBytes) {}

  GlobalMemory& memory() const { return memory_; }
  // Returns the variable's array, and true if it is new, in which case the caller must initialise
  // it. Throws Halt.
  std::pair<Array*, bool> place(const Variable& variable);
  Word addressOfFunction(const std::string& name);

 private:
  // The compiler numbers string literals differently in each build, so a name is not enough.
  using Key = std::tuple<std::string, std::uint32_t, std::vector<std::uint8_t>>;

  GlobalMemory& memory_;
  std::int64_t mostBytes_, bytes_ = 0;
  std::map<Key, Array*> variables_;
  std::map<std::string, Word> functions_;
};

// One build of a source. A variable takes memory once something asks for it.
class LoadedModule {
 public:
  LoadedModule(Module module, Symbols& symbols);

  const Module& code() const { return module_; }
  GlobalMemory& memory() const { return symbols_.memory(); }

  // Returns the array of a variable outside shared memory, allocating it on first use. Throws Halt
  // if it does not fit.
  Array& variable(std::uint32_t index);
  // Null if there is none.
  Array* variableNamed(std::string_view symbol);

  Word addressOfFunction(std::uint32_t index) const { return functionAddresses_[index]; }
  // Null unless the address is that of a function that can be called.
  const Function* functionAt(Word address) const;

 private:
  Module module_;
  Symbols& symbols_;
  std::vector<Array*> variables_;
  std::vector<Word> functionAddresses_;
  std::map<Word, const Function*> functions_;
};

}  // namespace gpulab::sim
