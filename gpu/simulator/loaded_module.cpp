#include "gpu/simulator/loaded_module.h"

#include "gpu/simulator/limits.h"

namespace gpulab::sim {

std::pair<Array*, bool> Symbols::place(const Variable& variable) {
  Array*& array = variables_[{variable.symbol, variable.bytes, variable.initial}];
  if (array) return {array, false};
  requireWithinLimit("__device__", bytes_ + variable.bytes, mostBytes_);
  bytes_ += variable.bytes;
  array = &memory_.add(variable.shape, variable.space, variable.bytes);
  return {array, true};
}

Word Symbols::addressOfFunction(const std::string& name) {
  return functions_.try_emplace(name, addresses::ofFunction(functions_.size())).first->second;
}

LoadedModule::LoadedModule(Module module, Symbols& symbols)
    : module_(std::move(module)), symbols_(symbols), variables_(module_.variables.size()) {
  // Linked units may each have a private function of the same name.
  std::map<std::string_view, int> namesakes;
  for (const Function& function : module_.functions) {
    functionAddresses_.push_back(symbols.addressOfFunction(
        function.name + ' ' + std::to_string(namesakes[function.name]++)));
    if (!function.isKernel) functions_[functionAddresses_.back()] = &function;
  }
}

Array& LoadedModule::variable(std::uint32_t index) {
  // Initializers can form a long chain of pointers, which recursion would follow off the stack.
  std::vector<std::uint32_t> waiting;
  const auto place = [&](std::uint32_t which) {
    if (!variables_[which]) {
      const auto [array, isNew] = symbols_.place(module_.variables[which]);
      variables_[which] = array;
      if (isNew) waiting.push_back(which);
    }
    return variables_[which];
  };
  place(index);
  while (!waiting.empty()) {
    const Variable& declared = module_.variables[waiting.back()];
    Storage& storage = variables_[waiting.back()]->storage;
    waiting.pop_back();
    storage.forget(0, declared.bytes, 0);
    storage.define(0, declared.bytes);
    std::ranges::copy(declared.initial, storage.data());
    for (const auto& [at, target] : declared.initialAddresses) {
      storage.store(at, 8,
                    target.kind == Operand::Kind::Function
                        ? addressOfFunction(target.index)
                        : place(target.index)->address + target.value);
    }
  }
  return *variables_[index];
}

Array* LoadedModule::variableNamed(std::string_view symbol) {
  const auto found = std::ranges::find(module_.variables, symbol, &Variable::symbol);
  if (found == module_.variables.end() || found->space == Space::Shared) return nullptr;
  return &variable(found - module_.variables.begin());
}

const Function* LoadedModule::functionAt(Word address) const {
  const auto found = functions_.find(address);
  return found == functions_.end() ? nullptr : found->second;
}

}  // namespace gpulab::sim
