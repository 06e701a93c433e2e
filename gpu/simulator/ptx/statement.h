// The decoders' view of one PTX instruction, from which they emit one or more Instructions.
#pragma once

#include <initializer_list>

#include "gpu/simulator/ptx/scope.h"

namespace gpulab::sim {

// A decoder takes the modifiers that it understands; any that is left over makes the instruction
// unsupported. Everything here throws PtxError.
class Statement {
 public:
  // What stands between two commas: a, {a, b}, (a, b), a|b or [a+8].
  struct Group {
    std::vector<Operand> items{};
    bool isAddress = false, isList = false;
    Word offset = 0;
  };

  Statement(std::string_view opcode, Scope& scope, Function& function, Instruction blank)
      : opcode_(opcode), scope_(scope), function_(function), blank_(std::move(blank)) {}

  std::string_view opcode() const { return opcode_; }
  Scope& scope() const { return scope_; }
  Function& function() const { return function_; }
  void require(bool condition) const;

  bool take(std::string_view modifier);
  // Takes whichever of these modifiers is present, and returns its position in the list.
  std::optional<int> takeOneOf(std::initializer_list<std::string_view> choices);
  int takeRequired(std::initializer_list<std::string_view> choices);
  Type takeType();
  // Takes .v2 or .v4, and returns 1 if there is neither.
  std::uint8_t takeVectorLength();
  // Takes the type, and the modifiers for rounding, flushing and saturation.
  Form takeForm();

  const Group& group(std::size_t position) const;
  // A constant is brought to the type that it is read as.
  Operand input(std::size_t position, Type type = {}) const;
  Operand input(const Operand& operand, Type type) const;
  Operand output(std::size_t position = 0) const;

  // Emits an instruction. The reference is valid only until the next one is emitted.
  Instruction& add(Action action) const;
  Instruction& compute(Operation operation, const Form& form, const Operand& to,
                       std::initializer_list<Operand> from) const;
  // The usual shape: one result, then this many inputs of the type.
  Instruction& computeAll(Operation operation, const Form& form, std::size_t inputs) const;

  std::vector<std::string_view> modifiers;
  std::vector<Group> groups;

 private:
  std::string_view opcode_;
  Scope& scope_;
  Function& function_;
  Instruction blank_;  // The template for emitted instructions, with the guard and the line set.
};

// Each returns false if the opcode is not its own.
bool decodeMove(Statement& statement);
bool decodeComparison(Statement& statement);
bool decodeConversion(Statement& statement);
bool decodeFloating(Statement& statement);
bool decodeInteger(Statement& statement);
bool decodeBits(Statement& statement);
bool decodeAsyncBarrier(Statement& statement);
bool decodeTexture(Statement& statement);
bool decodeMatrix(Statement& statement);
bool decodeMemory(Statement& statement);
bool decodeControl(Statement& statement);

}  // namespace gpulab::sim
