// The parser's symbol table: the names that are visible while a module is read, and the
// declarations that make them.
#pragma once

#include <map>

#include "gpu/simulator/ptx/debug_info.h"
#include "gpu/simulator/ptx/module.h"
#include "gpu/simulator/ptx/tokens.h"

namespace gpulab::sim {

enum class Linkage { Internal, Exported, Imported };
// The names that the units of a module share.
using Exports = std::map<std::string_view, Operand>;

class Scope {
 public:
  Scope(Module& module, DebugInfo info, Exports& exports)
      : module_(module), info_(std::move(info)), exports_(exports) {}

  // Sets the linkage of the next function or variable at file scope.
  void setLinkage(Linkage linkage) { linkage_ = linkage; }

  // Opens or closes a nested scope, for braces or for a function's parameter list.
  void open();
  void close();
  std::size_t depth() const { return levels_.size(); }

  // Registers and local memory go into this function from now on.
  void enter(Function& function) { function_ = &function; }

  bool atDeclaration(const Tokens& tokens) const;
  // Reads one declaration, without its semicolon, and returns the last operand that it declared.
  Operand declare(Tokens& tokens);
  std::uint32_t declareFunction(std::string_view name);

  std::vector<Shape> declaredParameters(std::string_view function) const;

  // Empty if there is none.
  Operand find(std::string_view name);
  bool isShared(const Operand& address) const {
    return address.kind == Operand::Kind::Variable &&
           module_.variables[address.index].space == Space::Shared;
  }
  Operand newRegister(int bits);
  Operand carryFlag();
  // The array that starts this far into the function's local memory, if -G named one.
  Operand localArrayAt(Word offset) const;
  void trustLocalShapes() { trustsLocalShapes_ = true; }

 private:
  struct Level {
    std::map<std::string_view, Operand> names{};
    // The width in bits of each family such as %r<9>, by its prefix.
    std::map<std::string_view, int> registerFamilies{};
    std::map<Word, Operand> localArrays{};
    std::uint32_t frameTop = 0;
  };

  Operand declareRegisters(Tokens& tokens);
  Operand placeInFrame(std::string_view name, const Variable& variable, bool bounded);
  Operand addLocal(const Variable& variable, Word offset);
  void readInitializer(Tokens& tokens, Variable& variable, int size);

  Module& module_;
  DebugInfo info_;
  Exports& exports_;
  Linkage linkage_ = Linkage::Internal;
  Function* function_ = nullptr;
  std::vector<Level> levels_{1};
  bool trustsLocalShapes_ = false;
};

}  // namespace gpulab::sim
