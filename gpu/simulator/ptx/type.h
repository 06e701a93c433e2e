// A PTX scalar type, such as .s32 or .f16x2.
#pragma once

#include <optional>
#include <string_view>

#include "gpu/simulator/lanes.h"

namespace gpulab::sim {

struct Type {
  enum class Kind : std::uint8_t { Unsigned, Signed, Predicate, Float, BrainFloat };

  Kind kind = Kind::Unsigned;
  std::uint8_t bits = 64;
  bool paired = false;  // Two 16-bit floats in one register.

  bool isSigned() const { return kind == Kind::Signed; }
  bool isFloat() const { return kind == Kind::Float || kind == Kind::BrainFloat; }
  int width() const { return paired ? 2 * bits : bits; }
  int bytes() const { return width() / 8; }

  // Widens to 64 bits, keeping the sign if there is one.
  Word extend(Word value) const {
    // NOLINTNEXTLINE(clang-analyzer-core.BitwiseShift): a type has at least one bit.
    const Word sign = Word{isSigned()} << (bits - 1);
    return ((value & lowBits(width())) ^ sign) - sign;
  }

  static std::optional<Type> named(std::string_view name) {
    using enum Kind;
    if (name == ".pred") return Type{Predicate, 1};
    if (name == ".bf16" || name == ".bf16x2") return Type{BrainFloat, 16, name.ends_with("x2")};
    if (name == ".f16x2") return Type{Float, 16, true};
    if (name.size() < 3 || name[0] != '.' || name.find_first_of("busf") != 1) return {};
    const Kind family = name[1] == 'f' ? Float : name[1] == 's' ? Signed : Unsigned;
    name.remove_prefix(2);
    if (name == "8" && family != Float) return Type{family, 8};
    if (name == "16") return Type{family, 16};
    if (name == "32") return Type{family, 32};
    if (name == "64") return Type{family, 64};
    return {};
  }
};

}  // namespace gpulab::sim
