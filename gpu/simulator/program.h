#pragma once

#include <deque>

#include "gpu/simulator/ptx/module.h"
#include "gpu/simulator/storage.h"

namespace gpulab::sim {

struct Array {
  Shape shape;
  Space space = Space::Global;
  std::int64_t bytes = 0;
  Word address = 0;   // In its own space.
  Storage storage{};  // Unused for a local array, which lies in each thread's stack.
};

// Where an address points. The offset may lie outside the array.
struct Place {
  Array* array = nullptr;
  std::int64_t offset = 0;
  Storage* storage = nullptr;
  std::int64_t at = 0;

  bool holds(int bytes) const {
    return array && offset >= 0 && offset + bytes <= array->bytes &&
           at + bytes <= static_cast<std::int64_t>(storage->size());
  }
};

// Buffers and the variables of loaded programs. Arrays never move.
class GlobalMemory {
 public:
  Array& add(const Shape& shape, Space space, std::size_t bytes);
  std::deque<Array>& arrays() { return arrays_; }

 private:
  std::deque<Array> arrays_;
};

// One kernel of a module, with the variables that it can reach placed in memory.
class Program {
 public:
  // Throws Halt if there is no such kernel, or if its variables do not fit.
  Program(Module module, const std::string& kernelName, GlobalMemory& memory);

  const Function& kernel() const { return *kernel_; }
  bool isDebug() const { return module_.isDebug; }
  // Null unless the address is a function's.
  const Function* functionAt(Word address) const;
  Array& variable(std::uint32_t index) const { return *variables_[index]; }
  Word addressOf(const Operand& variableOrFunction) const;

  std::int64_t staticSharedBytes() const { return staticSharedBytes_; }
  void setDynamicSharedBytes(int bytes);
  void forgetSharedMemory();

  Place locate(Word address, Storage& stack);

 private:
  std::vector<bool> reachableVariables() const;
  Array& addShared(const Variable& variable);

  Module module_;
  const Function* kernel_;
  GlobalMemory& memory_;
  std::vector<Array*> variables_;
  std::deque<Array> shared_;
  std::vector<Array> locals_;
  Array* dynamicShared_ = nullptr;
  std::int64_t staticSharedBytes_ = 0;
};

}  // namespace gpulab::sim
