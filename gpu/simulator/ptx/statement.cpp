#include "gpu/simulator/ptx/statement.h"

#include <algorithm>

namespace gpulab::sim {

void Statement::require(bool condition) const {
  if (!condition) throw PtxError(opcode_);
}

bool Statement::take(std::string_view modifier) {
  const auto found = std::ranges::find(modifiers, modifier);
  if (found == modifiers.end()) return false;
  modifiers.erase(found);
  return true;
}

std::optional<int> Statement::takeOneOf(std::initializer_list<std::string_view> choices) {
  for (std::size_t i = 0; i < choices.size(); ++i) {
    if (take(choices.begin()[i])) return i;
  }
  return {};
}

int Statement::takeRequired(std::initializer_list<std::string_view> choices) {
  if (const auto found = takeOneOf(choices)) return *found;
  throw PtxError(opcode_);
}

std::uint8_t Statement::takeVectorLength() { return take(".v2") ? 2 : take(".v4") ? 4 : 1; }

Type Statement::takeType() {
  for (const std::string_view modifier : modifiers) {
    if (const auto type = Type::named(modifier); type && take(modifier)) return *type;
  }
  throw PtxError(opcode_);
}

Form Statement::takeForm() {
  Form form;
  form.type = form.source = takeType();
  form.rounding = static_cast<Rounding>(takeOneOf({".rn", ".rz", ".rm", ".rp"}).value_or(0));
  form.flushes = take(".ftz");
  form.saturates = take(".sat");
  return form;
}

const Statement::Group& Statement::group(std::size_t position) const {
  require(position < groups.size());
  return groups[position];
}

Operand Statement::input(std::size_t position, Type type) const {
  require(group(position).items.size() == 1 && !group(position).isAddress);
  return input(group(position).items[0], type);
}

Operand Statement::input(const Operand& operand, Type type) const {
  require(operand && operand.kind != Operand::Kind::Label);
  if (operand.kind != Operand::Kind::Constant || !type.isFloat() || operand.bits == 0 ||
      operand.bits == type.bits) {
    return operand;
  }
  require(type.bits >= 32);
  if (type.bits == 64) {
    const double wide = std::bit_cast<float>(static_cast<std::uint32_t>(operand.value));
    return Operand::constant(std::bit_cast<Word>(wide));
  }
  const auto narrow = static_cast<float>(std::bit_cast<double>(operand.value));
  return Operand::constant(std::bit_cast<std::uint32_t>(narrow));
}

Operand Statement::output(std::size_t position) const {
  require(group(position).items.size() == 1 && group(position).items[0].isRegister());
  return group(position).items[0];
}

Instruction& Statement::add(Action action) const {
  Instruction& instruction = function_.code.emplace_back(blank_);
  instruction.action = action;
  return instruction;
}

Instruction& Statement::compute(Operation operation, const Form& form, const Operand& to,
                                std::initializer_list<Operand> from) const {
  require(operation != nullptr && to.isRegister());
  Instruction& instruction = add(Action::Compute);
  instruction.operation = operation;
  instruction.form = form;
  instruction.to[0] = to;
  std::ranges::copy(from, instruction.from.begin());
  return instruction;
}

Instruction& Statement::computeAll(Operation operation, const Form& form,
                                   std::size_t inputs) const {
  require(groups.size() == inputs + 1);
  Instruction& instruction = compute(operation, form, output(), {});
  for (std::size_t i = 0; i < inputs; ++i) instruction.from[i] = input(i + 1, form.source);
  return instruction;
}

}  // namespace gpulab::sim
