#include "gpu/simulator/loaded_kernel.h"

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

LoadedKernel::LoadedKernel(LoadedModule& module, const std::string& name)
    : module_(module),
      function_(findKernel(module.code(), name)),
      variables_(module.code().variables.size()) {
  const std::vector<bool> reachable = reachableVariables();
  for (std::uint32_t i = 0; i < variables_.size(); ++i) {
    const Variable& variable = module.code().variables[i];
    if (!reachable[i]) continue;
    variables_[i] = variable.space == Space::Shared ? &addShared(variable) : &module.variable(i);
  }
  for (const Variable& local : module.code().locals)
    locals_.push_back({local.shape, Space::Local, local.bytes});
}

std::vector<bool> LoadedKernel::reachableVariables() {
  const Module& code = module_.code();
  std::vector<bool> variables(code.variables.size());
  std::vector<bool> functions(code.functions.size());
  std::vector<Operand> waiting;
  const auto reach = [&](const Operand& operand) {
    if (operand.kind != Kind::Variable && operand.kind != Kind::Function) return;
    auto seen = (operand.kind == Kind::Variable ? variables : functions)[operand.index];
    if (!seen) waiting.push_back(operand);
    seen = true;
  };
  std::ranges::for_each(function_->parameters.arguments, reach);
  reach({.kind = Kind::Function,
         .index = static_cast<std::uint32_t>(function_ - code.functions.data())});
  while (!waiting.empty()) {
    const Operand next = waiting.back();
    waiting.pop_back();
    if (next.kind == Kind::Variable) {
      for (const auto& [at, target] : code.variables[next.index].initialAddresses) reach(target);
      continue;
    }
    noteAliases(code.functions[next.index]);
    for (const Instruction& instruction : code.functions[next.index].code) {
      reach(instruction.address);
      std::ranges::for_each(instruction.from, reach);
    }
  }
  return variables;
}

// Helpers may each have a name of their own for it. Two in one function are a misunderstanding.
void LoadedKernel::noteAliases(const Function& user) {
  const Variable* first = nullptr;
  for (const Instruction& instruction : user.code) {
    for (const Operand& operand : {instruction.address, instruction.from[0]}) {
      if (operand.kind != Kind::Variable || aliases_) continue;
      const Variable& variable = module_.code().variables[operand.index];
      if (variable.space != Space::Shared || !variable.external) continue;
      if (!first) first = &variable;
      if (first != &variable) aliases_ = {first->shape.name, variable.shape.name, instruction.line};
    }
  }
}

// Each array keeps the alignment that it would have if they lay side by side.
Array& LoadedKernel::addShared(const Variable& variable) {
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

Word LoadedKernel::addressOf(const Operand& variableOrFunction) const {
  if (variableOrFunction.kind == Kind::Function)
    return module_.addressOfFunction(variableOrFunction.index);
  return variables_[variableOrFunction.index]->address + variableOrFunction.value;
}

void LoadedKernel::prepare(const std::vector<QByteArray>& arguments, int dynamicSharedBytes) {
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    Array& parameter = *variables_[function_->parameters.arguments[i].index];
    std::ranges::copy(arguments[i], parameter.storage.data());
  }
  if (!dynamicShared_) return;
  dynamicShared_->bytes = dynamicSharedBytes;
  dynamicShared_->storage.grow(dynamicSharedBytes);
}

void LoadedKernel::forgetSharedMemory() {
  for (Array& array : shared_) array.storage.forget(0, array.bytes);
}

Place LoadedKernel::locate(Word address, Storage& stack) {
  using namespace addresses;
  if (isLocal(address)) {
    const Word slot = address >> localShift & (localSlots - 1);
    const Word start = address >> globalShift & lowBits(stackBits);
    const auto offset = static_cast<std::int64_t>(address - ofLocal(slot, start));
    if (slot >= locals_.size()) return {};
    return {&locals_[slot], offset, &stack, static_cast<std::int64_t>(start) + offset};
  }
  if (!isShared(address)) return module_.memory().locate(address);
  // An address belongs to the array that starts nearest to it.
  address -= sharedWindow;
  const Word slot = (((address + (Word{1} << (sharedShift - 1))) & lowBits(32)) >> sharedShift) - 1;
  if (slot >= shared_.size()) return {};
  Array& array = shared_[slot];
  const auto offset = static_cast<std::int64_t>(address - array.address);
  return {&array, offset, &array.storage, offset};
}

}  // namespace gpulab::sim
