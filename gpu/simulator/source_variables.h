// The types, variables and scopes of a function as its source declares them, for the debugger.
#pragma once

#include <map>
#include <memory>
#include <vector>

#include "gpu/simulator/ptx/instruction.h"

namespace gpulab::sim {

struct SourceType {
  enum class Kind { Number, Boolean, Pointer, Reference, Array, Struct };
  using Pointer = std::shared_ptr<const SourceType>;
  struct Member {
    std::string name;  // Empty for a base class.
    Word offset;
    Pointer type;
  };

  Kind kind = Kind::Struct;
  Word bytes = 0;
  Type number{};
  std::map<Word, std::string> enumerators{};
  Pointer element{};  // Of an array, or what a reference or a pointer leads to, if known.
  std::vector<Member> members{};
};

struct SourceVariable {
  std::string name;
  SourceType::Pointer type;
  int declaredAt = 0;  // 0 for a parameter.
  Operand place{};     // A register or a constant is its value, and anything else its address.
  bool inShared = false;
};

// A pair of braces, or a function, which may have been inlined.
struct SourceScope {
  std::size_t from = 0, to = 0;  // The range of instruction indices, without `to`.
  std::string function{};        // Empty for mere braces.
  int calledAt = 0;              // The line of the call, if it is an inlined function.
  std::vector<SourceVariable> variables{};

  bool holds(std::size_t at) const { return at >= from && at < to; }
};

}  // namespace gpulab::sim
