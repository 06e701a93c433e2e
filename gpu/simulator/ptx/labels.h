// Resolves the labels of one function. A label may be used before it is defined, and inline
// assembly reuses names inside braces, so labels are scoped.
#pragma once

#include <map>

#include "gpu/simulator/ptx/instruction.h"
#include "gpu/simulator/ptx/tokens.h"

namespace gpulab::sim {

class Labels {
 public:
  void open() {
    parents_.push_back(current_);
    current_ = parents_.size() - 1;
  }
  void close() { current_ = parents_[current_]; }

  void define(std::string_view name, std::size_t instruction) {
    defined_[{current_, name}] = instruction;
  }

  Operand mention(std::string_view name) {
    mentions_.emplace_back(current_, name);
    return {.kind = Operand::Kind::Label,
            .index = static_cast<std::uint32_t>(mentions_.size() - 1)};
  }

  // Turns each branch's target from a mention into an instruction.
  void resolve(std::vector<Instruction>& code) const {
    for (Instruction& instruction : code) {
      if (instruction.action != Action::Branch) continue;
      auto [braces, name] = mentions_[instruction.target];
      while (braces != 0 && !defined_.contains({braces, name})) braces = parents_[braces];
      if (braces == 0) throw PtxError(name);
      instruction.target = defined_.at({braces, name});
    }
  }

 private:
  using Name = std::pair<std::size_t, std::string_view>;

  std::vector<std::size_t> parents_{0};
  std::size_t current_ = 0;
  std::map<Name, std::size_t> defined_;
  std::vector<Name> mentions_;
};

}  // namespace gpulab::sim
