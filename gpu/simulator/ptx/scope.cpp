#include "gpu/simulator/ptx/scope.h"

#include <ranges>

namespace gpulab::sim {
namespace {

using Kind = Operand::Kind;

constexpr std::uint32_t mostBytes = 1U << 31, deepestNesting = 64;

std::uint32_t checkedBytes(Word bytes, std::string_view name) {
  if (bytes > mostBytes) throw PtxError(name);
  return bytes;
}

// Reads as far as the end of the dimensions.
Variable readDeclarator(Tokens& tokens, std::string_view& name) {
  Variable variable;
  std::optional<Type> type;
  while (tokens.atDirective()) {
    const std::string_view word = tokens.next();
    if (word == ".align") {
      variable.alignment = std::max(variable.alignment, tokens.count(4096));
    } else if (word == ".attribute") {
      tokens.skipPast(")");
    } else if (const auto named = Type::named(word)) {
      type = named;
    } else if (word != ".ptr" && word != ".global") {
      throw PtxError(word);
    }
  }
  name = tokens.name();
  if (!type || type->bytes() == 0) throw PtxError(name);
  variable.shape = {std::string(name), {}, type->bytes(), type->isFloat()};
  variable.bytes = type->bytes();
  variable.alignment = std::max(variable.alignment, variable.bytes);
  while (tokens.accept("[")) {
    const Word extent = tokens.peek() == "]" ? 0 : tokens.count(mostBytes);
    variable.shape.extents.push_back(static_cast<std::int64_t>(extent));
    variable.bytes = checkedBytes(variable.bytes * extent, name);
    tokens.expect("]");
  }
  return variable;
}

}  // namespace

void Scope::open() {
  if (levels_.size() > deepestNesting) throw PtxError("{");
  levels_.push_back({.frameTop = levels_.back().frameTop});
}

void Scope::close() {
  levels_.pop_back();
  if (levels_.size() == 1) function_ = nullptr;
}

bool Scope::atDeclaration(const Tokens& tokens) const {
  const std::string_view word = tokens.peek();
  if (word == ".global" || word == ".const" || word == ".shared") return true;
  return function_ && (word == ".reg" || word == ".local" || word == ".param");
}

Operand Scope::declare(Tokens& tokens) {
  if (!atDeclaration(tokens)) throw PtxError(tokens.peek());
  const std::string_view space = tokens.next();
  if (space == ".reg") return declareRegisters(tokens);

  std::string_view name;
  Variable variable = readDeclarator(tokens, name);
  // A kernel's parameters lie in constant memory, as they do on a GPU.
  const bool ofKernel = space == ".param" && function_->isKernel && depth() == 2;
  if (space == ".local" || (space == ".param" && !ofKernel))
    return levels_.back().names[name] = placeInFrame(name, variable, space == ".local");

  variable.space = space == ".shared"   ? Space::Shared
                   : space == ".global" ? Space::Global
                                        : Space::Constant;
  variable.external = variable.bytes == 0;
  const int cellBytes = variable.shape.cellBytes;
  variable.symbol = name;
  const bool linked =
      depth() == 1 && linkage_ != Linkage::Internal && variable.space != Space::Shared;
  Operand address{.kind = Kind::Variable,
                  .index = static_cast<std::uint32_t>(module_.variables.size()),
                  .bytes = variable.bytes};
  if (linked) address = exports_.try_emplace(name, address).first->second;
  if (address.kind != Kind::Variable) throw PtxError(name);
  levels_.back().names[name] = address;

  if (const auto shapes = info_.shapes.find(name); shapes != info_.shapes.end()) {
    variable.shape = shapes->second.begin()->second;
    variable.described = true;
  }
  // Add the variable before reading its initializer, which may refer to it, and may throw.
  if (address.index == module_.variables.size()) module_.variables.push_back(variable);
  if (tokens.accept("=")) readInitializer(tokens, variable, cellBytes);
  if (!linked || linkage_ == Linkage::Exported)
    module_.variables[address.index] = std::move(variable);
  return address;
}

Operand Scope::declareRegisters(Tokens& tokens) {
  const auto type = Type::named(tokens.next());
  if (!type) throw PtxError(".reg");
  Operand last;
  do {
    const std::string_view name = tokens.name();
    if (tokens.accept("<")) {
      levels_.back().registerFamilies[name] = type->width();
      tokens.skipPast(">");
    } else {
      last = levels_.back().names[name] = newRegister(type->width());
    }
  } while (tokens.accept(","));
  return last;
}

Operand Scope::placeInFrame(std::string_view name, const Variable& variable, bool bounded) {
  std::uint32_t& top = levels_.back().frameTop;
  // Each starts a row of the stack, so that a call passes whole rows.
  const Word alignment = std::max<Word>(variable.alignment, addresses::stackRowBytes);
  const Word start = (Word{top} + alignment - 1) / alignment * alignment;
  top = checkedBytes(start + variable.bytes, name);
  function_->frameBytes = std::max(function_->frameBytes, top);
  if (!bounded) return {.kind = Kind::Local, .value = start, .bytes = variable.bytes};

  if (const auto shapes = info_.shapes.find(name);
      trustsLocalShapes_ && shapes != info_.shapes.end()) {
    for (const auto& [offset, shape] : shapes->second) {
      const Variable array{.shape = shape, .bytes = checkedBytes(shape.bytes(), name)};
      if (offset < variable.bytes)
        levels_.back().localArrays[offset] = addLocal(array, start + offset);
    }
  }
  return addLocal({.shape = {"stack", {0}, 1}, .bytes = variable.bytes}, start);
}

Operand Scope::addLocal(const Variable& variable, Word offset) {
  if (module_.locals.size() == addresses::localSlots) return {.kind = Kind::Local, .value = offset};
  module_.locals.push_back(variable);
  module_.locals.back().space = Space::Local;
  return {.kind = Kind::Local,
          .index = static_cast<std::uint32_t>(module_.locals.size() - 1),
          .value = offset};
}

void Scope::readInitializer(Tokens& tokens, Variable& variable, int size) {
  const bool list = tokens.accept("{");
  do {
    Word value = 0;
    if (tokens.atNumber()) {
      value = tokens.integer();
    } else {
      const bool generic = tokens.accept("generic") && tokens.accept("(");
      Operand address = find(tokens.name());
      if (generic) tokens.expect(")");
      if (tokens.accept("+")) address.value = tokens.integer();
      if (size != 8 || (address.kind != Kind::Variable && address.kind != Kind::Function))
        throw PtxError(variable.shape.name);
      variable.initialAddresses.emplace_back(variable.initial.size(), address);
    }
    for (int i = 0; i < size; ++i) variable.initial.push_back(value >> 8 * i);
  } while (list && tokens.accept(","));
  if (list) tokens.expect("}");
  if (variable.initial.size() > variable.bytes || variable.space == Space::Shared)
    throw PtxError(variable.shape.name);
}

std::uint32_t Scope::declareFunction(std::string_view name) {
  Operand& known = linkage_ == Linkage::Internal ? levels_.front().names[name] : exports_[name];
  if (known.kind != Kind::Function) {
    known = {.kind = Kind::Function, .index = static_cast<std::uint32_t>(module_.functions.size())};
    module_.functions.push_back({std::string(name)});
  }
  levels_.front().names[name] = known;
  return known.index;
}

std::vector<Shape> Scope::declaredParameters(std::string_view function) const {
  const auto found = info_.parameters.find(function);
  return found == info_.parameters.end() ? std::vector<Shape>() : found->second;
}

// A family's registers are made as they are used, so that %r<1000000000> costs nothing.
Operand Scope::find(std::string_view name) {
  const std::string_view prefix = name.substr(0, name.find_last_not_of("0123456789") + 1);
  for (Level& level : std::views::reverse(levels_)) {
    if (const auto found = level.names.find(name); found != level.names.end()) return found->second;
    const auto family = level.registerFamilies.find(prefix);
    if (prefix != name && family != level.registerFamilies.end())
      return level.names[name] = newRegister(family->second);
  }
  return {};
}

Operand Scope::newRegister(int bits) {
  return {.kind = Kind::Register,
          .bits = static_cast<std::uint8_t>(bits),
          .index = function_->registers++};
}

Operand Scope::carryFlag() {
  Operand& flag = levels_[1].names["CC.CF"];
  if (!flag) flag = newRegister(1);
  return flag;
}

Operand Scope::localArrayAt(Word offset) const {
  for (const Level& level : levels_) {
    if (level.localArrays.contains(offset)) return level.localArrays.at(offset);
  }
  return {};
}

}  // namespace gpulab::sim
