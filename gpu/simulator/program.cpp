#include "gpu/simulator/program.h"

#include "gpu/simulator/limits.h"

namespace gpulab::sim {
namespace {

using Kind = Operand::Kind;

const Function* findKernel(const Module& module, const std::string& name) {
  for (const Function& function : module.functions) {
    if (function.isKernel && function.name == name) return &function;
  }
  throw Halt{{Cause::WrongSignature}};
}

}  // namespace

Array& GlobalMemory::add(const Shape& shape, Space space, std::size_t bytes) {
  Array& array = arrays_.emplace_back(
      Array{shape, space, static_cast<std::int64_t>(bytes), addresses::ofGlobal(arrays_.size())});
  array.storage.grow(bytes);
  return array;
}

Program::Program(Module module, const std::string& kernelName, GlobalMemory& memory)
    : module_(std::move(module)),
      kernel_(findKernel(module_, kernelName)),
      memory_(memory),
      variables_(module_.variables.size()) {
  const std::vector<bool> reachable = reachableVariables();
  std::int64_t globalBytes = 0;
  for (std::size_t i = 0; i < variables_.size(); ++i) {
    const Variable& variable = module_.variables[i];
    if (!reachable[i]) continue;
    if (variable.space == Space::Shared) {
      variables_[i] = &addShared(variable);
      continue;
    }
    requireRoom("__device__", globalBytes += variable.bytes, limits::variableBytes);
    variables_[i] = &memory.add(variable.shape, variable.space, variable.bytes);
  }

  for (std::size_t i = 0; i < variables_.size(); ++i) {
    const Variable& variable = module_.variables[i];
    if (!reachable[i] || variable.space == Space::Shared) continue;
    Storage& storage = variables_[i]->storage;
    storage.forget(0, variable.bytes, 0);
    storage.define(0, variable.bytes);
    std::ranges::copy(variable.initial, storage.data());
    for (const auto& [at, target] : variable.initialAddresses)
      storage.store(at, 8, addressOf(target));
  }
  for (const Variable& local : module_.locals)
    locals_.push_back({local.shape, Space::Local, local.bytes});
}

std::vector<bool> Program::reachableVariables() const {
  std::vector<bool> variables(module_.variables.size());
  std::vector<bool> functions(module_.functions.size());
  std::vector<Operand> waiting;
  const auto reach = [&](const Operand& operand) {
    if (operand.kind != Kind::Variable && operand.kind != Kind::Function) return;
    auto seen = (operand.kind == Kind::Variable ? variables : functions)[operand.index];
    if (!seen) waiting.push_back(operand);
    seen = true;
  };
  std::ranges::for_each(kernel_->parameters.arguments, reach);
  reach({.kind = Kind::Function,
         .index = static_cast<std::uint32_t>(kernel_ - module_.functions.data())});
  while (!waiting.empty()) {
    const Operand next = waiting.back();
    waiting.pop_back();
    if (next.kind == Kind::Variable) {
      for (const auto& [at, target] : module_.variables[next.index].initialAddresses) reach(target);
      continue;
    }
    for (const Instruction& instruction : module_.functions[next.index].code) {
      reach(instruction.address);
      std::ranges::for_each(instruction.from, reach);
    }
  }
  return variables;
}

// Each array keeps the alignment that it would have if they lay side by side.
Array& Program::addShared(const Variable& variable) {
  if (variable.external && dynamicShared_) return *dynamicShared_;
  const std::int64_t alignment = variable.alignment;
  const std::int64_t start = (staticSharedBytes_ + alignment - 1) / alignment * alignment;
  if (!variable.external) staticSharedBytes_ = start + variable.bytes;
  if (staticSharedBytes_ > limits::sharedBytes) {
    throw Halt{{Cause::StaticSharedTooLarge,
                {{"bytes", qint64{staticSharedBytes_}}, {"limit", limits::sharedBytes}}}};
  }
  requireRoom("__shared__", std::ssize(shared_), addresses::sharedSlots);
  Array& array = shared_.emplace_back(
      Array{variable.shape, Space::Shared, variable.bytes,
            addresses::ofShared(shared_.size()) + (variable.external ? 0 : start)});
  array.storage.grow(variable.bytes);
  if (variable.external) dynamicShared_ = &array;
  return array;
}

const Function* Program::functionAt(Word address) const {
  const Word index = address - addresses::ofFunction(0);
  return index < module_.functions.size() && !module_.functions[index].isKernel
             ? &module_.functions[index]
             : nullptr;
}

Word Program::addressOf(const Operand& variableOrFunction) const {
  if (variableOrFunction.kind == Kind::Function)
    return addresses::ofFunction(variableOrFunction.index);
  return variables_[variableOrFunction.index]->address + variableOrFunction.value;
}

void Program::setDynamicSharedBytes(int bytes) {
  if (!dynamicShared_) return;
  dynamicShared_->bytes = bytes;
  dynamicShared_->storage.grow(bytes);
}

void Program::forgetSharedMemory() {
  for (Array& array : shared_) array.storage.forget(0, array.bytes);
}

Place Program::locate(Word address, Storage& stack) {
  using namespace addresses;
  if (isLocal(address)) {
    const Word slot = address >> localShift & (localSlots - 1);
    const Word start = address >> globalShift & lowBits(stackBits);
    const auto offset = static_cast<std::int64_t>(address - ofLocal(slot, start));
    if (slot >= locals_.size()) return {};
    return {&locals_[slot], offset, &stack, static_cast<std::int64_t>(start) + offset};
  }
  // An address belongs to the array that starts nearest to it.
  const bool shared = isShared(address);
  if (shared) address -= sharedWindow;
  const int shift = shared ? sharedShift : globalShift;
  const Word slot =
      (((address + (Word{1} << (shift - 1))) & lowBits(shared ? 32 : 64)) >> shift) - 1;
  std::deque<Array>& arrays = shared ? shared_ : memory_.arrays();
  if (slot >= arrays.size()) return {};
  Array& array = arrays[slot];
  const auto offset = static_cast<std::int64_t>(address - array.address);
  return {&array, offset, &array.storage, offset};
}

}  // namespace gpulab::sim
