#include "gpu/simulator/loaded_kernel.h"

#include <utility>

#include "gpu/simulator/limits.h"
#include "gpu/simulator/shortcuts/routine_builder.h"
#include "gpu/simulator/system_call.h"

namespace gpulab::sim {
namespace {

using Kind = Operand::Kind;

const Function* findKernel(const Module& module, const std::string& name) {
  for (const Function& function : module.functions) {
    if (function.isKernel && function.name == name) return &function;
  }
  throw Halt{{Cause::WrongSignature}};
}

// A load that may see another block's store, or an atomic whose old value is used.
bool readsOtherBlocks(const Instruction& instruction) {
  return !instruction.inShared && instruction.ordering != Ordering::Plain && instruction.to[0];
}

// Any function whose address the module takes may have reached this kernel through memory.
std::vector<Operand> addressedFunctions(const Module& code) {
  std::vector<Operand> found;
  for (const Variable& variable : code.variables) {
    for (const auto& [at, target] : variable.initialAddresses) found.push_back(target);
  }
  for (const Function& function : code.functions) {
    for (const Instruction& instruction : function.code) found.push_back(instruction.from[0]);
  }
  std::erase_if(found, [&](const Operand& each) {
    return each.kind != Kind::Function || code.functions[each.index].isKernel;
  });
  return found;
}

}  // namespace

LoadedKernel::LoadedKernel(LoadedModule& module, const std::string& name, VectorSet vectors)
    : module_(module),
      memory_(module.memory()),
      function_(findKernel(module.code(), name)),
      addresses_(module.code().variables.size()),
      vectors_(vectors) {
  const Module& code = module.code();
  const Reachable reachable = findReachable();
  for (std::uint32_t i = 0; i < addresses_.size(); ++i) {
    const Variable& variable = code.variables[i];
    if (!reachable.variables[i]) continue;
    addresses_[i] =
        variable.space == Space::Shared ? addShared(variable) : module.variable(i).address;
  }
  for (const Variable& local : code.locals)
    locals_.push_back({local.shape, Space::Local, local.bytes});

  RoutineBuilder builder(*this, vectors);
  for (std::size_t i = 0; i < code.functions.size(); ++i) {
    if (!reachable.functions[i]) continue;
    const Function& function = code.functions[i];
    noteAliases(function);
    routines_[&function] = builder.build(function);
    noteNeeds(function);
  }
  constants_ = builder.takeConstants();
}

LoadedKernel::Reachable LoadedKernel::findReachable() const {
  const Module& code = module_.code();
  Reachable reachable{std::vector<bool>(code.variables.size()),
                      std::vector<bool>(code.functions.size())};
  std::vector<Operand> waiting;
  const auto reach = [&](const Operand& operand) {
    if (operand.kind != Kind::Variable && operand.kind != Kind::Function) return;
    // A kernel that this one launches is loaded when it starts.
    if (operand.kind == Kind::Function && code.functions[operand.index].isKernel &&
        &code.functions[operand.index] != function_)
      return;
    auto seen =
        (operand.kind == Kind::Variable ? reachable.variables : reachable.functions)[operand.index];
    if (!seen) waiting.push_back(operand);
    seen = true;
  };
  std::ranges::for_each(function_->parameters.arguments, reach);
  reach({.kind = Kind::Function,
         .index = static_cast<std::uint32_t>(function_ - code.functions.data())});
  for (bool callsPointers = false; !waiting.empty();) {
    const Operand next = waiting.back();
    waiting.pop_back();
    if (next.kind == Kind::Variable) {
      for (const auto& [at, target] : code.variables[next.index].initialAddresses) reach(target);
      continue;
    }
    for (const Instruction& instruction : code.functions[next.index].code) {
      reach(instruction.address);
      std::ranges::for_each(instruction.from, reach);
      if (instruction.action == Action::Call && instruction.address.isRegister() &&
          !std::exchange(callsPointers, true))
        std::ranges::for_each(addressedFunctions(code), reach);
    }
  }
  return reachable;
}

void LoadedKernel::noteNeeds(const Function& function) {
  const auto reads = [&](Special special) {
    return std::ranges::any_of(function.code, [&](const Instruction& instruction) {
      const Operand& input = instruction.from[0];
      return input.kind == Kind::Special && static_cast<Special>(input.index) == special;
    });
  };
  readsClock_ |= reads(Special::Clock);
  if (reads(Special::ReservedShared) && reservedShared_ == 0) {
    constexpr int reservedBytes = 1024;
    reservedShared_ = addresses::ofShared(shared_.size());
    shared_.push_back({{"cooperative_groups", {0}}, Space::Shared, reservedBytes, reservedShared_});
  }
  const std::optional<SystemCall> system =
      function.code.empty() ? systemCallNamed(function.name) : std::nullopt;
  launchesKernels_ |= system == SystemCall::Launch;
  // Blocks share the heap, whose arrays must not change while another core looks one up.
  blocksCommunicate_ |=
      std::ranges::any_of(function.code, readsOtherBlocks) ||
      (system && system != SystemCall::Print && system != SystemCall::FailAssertion);
}

// Recognises CUB's and Thrust's kernels by the namespace at the start of the mangled name.
bool LoadedKernel::isLibraryKernel() const {
  return function_->name.starts_with("_ZN3cub") || function_->name.starts_with("_ZN6thrust");
}

std::set<LineId> LoadedKernel::lines() const {
  std::set<LineId> found;
  for (const auto& [function, routine] : routines_) {
    for (const Instruction& instruction : function->code) found.insert(instruction.line);
  }
  return found;
}

LoadedKernel* LoadedKernel::child(Word address) {
  std::unique_ptr<LoadedKernel>& loaded = children_[address];
  const std::vector<Function>& functions = module_.code().functions;
  for (std::uint32_t i = 0; i < functions.size() && !loaded; ++i) {
    if (!functions[i].isKernel || module_.addressOfFunction(i) != address) continue;
    if (&functions[i] == function_) return this;
    loaded = std::make_unique<LoadedKernel>(module_, functions[i].name, vectors_);
  }
  return loaded.get();
}

std::vector<std::pair<std::size_t, std::size_t>> LoadedKernel::argumentLayout() const {
  std::vector<std::pair<std::size_t, std::size_t>> layout;
  std::size_t end = 0;
  for (const Operand& parameter : function_->parameters.arguments) {
    const std::size_t alignment = module_.code().variables[parameter.index].alignment;
    layout.emplace_back((end + alignment - 1) / alignment * alignment, parameter.bytes);
    end = layout.back().first + parameter.bytes;
  }
  return layout;
}

// Separate functions may each declare the dynamic shared memory under their own name. Two such
// names in one function suggest that the author expects two separate arrays.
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
Word LoadedKernel::addShared(const Variable& variable) {
  if (variable.external && dynamicShared_) return shared_[*dynamicShared_].address;
  const std::int64_t alignment = variable.alignment;
  const std::int64_t start = (staticSharedBytes_ + alignment - 1) / alignment * alignment;
  if (!variable.external) staticSharedBytes_ = start + variable.bytes;
  if (staticSharedBytes_ > limits::sharedBytes) {
    throw Halt{{Cause::StaticSharedTooLarge,
                {{key::bytes, qint64{staticSharedBytes_}}, {key::limit, limits::sharedBytes}}}};
  }
  requireWithinLimit("__shared__", std::ssize(shared_), addresses::sharedSlots);
  if (variable.external) dynamicShared_ = shared_.size();
  const Word address = addresses::ofShared(shared_.size()) + (variable.external ? 0 : start);
  shared_.push_back({variable.shape, Space::Shared, variable.bytes, address});
  return address;
}

const Function* LoadedKernel::functionAt(Word address) const {
  const Function* function = module_.functionAt(address);
  return routines_.contains(function) ? function : nullptr;
}

Word LoadedKernel::addressOf(const Operand& variableOrFunction) const {
  if (variableOrFunction.kind == Kind::Function)
    return module_.addressOfFunction(variableOrFunction.index);
  return addresses_[variableOrFunction.index] + variableOrFunction.value;
}

void LoadedKernel::prepare(const std::vector<QByteArray>& arguments, int dynamicSharedBytes) {
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    Array& parameter = module_.variable(function_->parameters.arguments[i].index);
    std::ranges::copy(arguments[i], parameter.storage.data());
  }
  if (dynamicShared_) shared_[*dynamicShared_].bytes = dynamicSharedBytes;
}

}  // namespace gpulab::sim
