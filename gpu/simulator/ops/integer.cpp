#include <algorithm>

#include "gpu/simulator/ops/lanewise.h"
#include "gpu/simulator/ptx/statement.h"

namespace gpulab::sim {
namespace {

__extension__ using Wide = __int128;
__extension__ using UnsignedWide = unsigned __int128;

Wide exact(Type type, Word a) {
  return type.isSigned() ? Wide{static_cast<std::int64_t>(type.extend(a))} : Wide{type.extend(a)};
}
bool less(const Form& f, Word a, Word b) { return exact(f.type, a) < exact(f.type, b); }
Word clampedToInt(Wide value) { return std::clamp<Wide>(value, INT32_MIN, INT32_MAX); }

Word add(const Form&, Word a, Word b) { return a + b; }
Word subtract(const Form&, Word a, Word b) { return a - b; }
Word addClamped(const Form& f, Word a, Word b) {
  return clampedToInt(exact(f.type, a) + exact(f.type, b));
}
Word subtractClamped(const Form& f, Word a, Word b) {
  return clampedToInt(exact(f.type, a) - exact(f.type, b));
}
Word negate(const Form&, Word a) { return -a; }
Word absolute(const Form& f, Word a) { return less(f, a, 0) ? -a : a; }
Word smaller(const Form& f, Word a, Word b) { return less(f, a, b) ? a : b; }
Word larger(const Form& f, Word a, Word b) { return less(f, a, b) ? b : a; }
Word distancePlus(const Form& f, Word a, Word b, Word c) {
  return c + (less(f, a, b) ? b - a : a - b);
}

// The interpreter marks the result of a zero divisor as undefined.
Word quotient(const Form& f, Word a, Word b) {
  return f.type.extend(b) == 0 ? ~Word{0} : static_cast<Word>(exact(f.type, a) / exact(f.type, b));
}
Word remainder(const Form& f, Word a, Word b) {
  return f.type.extend(b) == 0 ? ~Word{0} : static_cast<Word>(exact(f.type, a) % exact(f.type, b));
}

// A multiply is a multiply-add whose missing input reads as zero.
Word lowProduct(const Form&, Word a, Word b, Word c) { return a * b + c; }
Word wideProduct(const Form& f, Word a, Word b, Word c) {
  return f.source.extend(a) * f.source.extend(b) + c;
}
Word highProduct(const Form& f, Word a, Word b, Word c) {
  const auto product = static_cast<UnsignedWide>(exact(f.source, a)) * exact(f.source, b);
  return static_cast<Word>(product >> f.mode) + c;
}

Word dotOfBytes(const Form& f, Word a, Word b, Word c) {
  for (int at = 0; at < 32; at += 8)
    c += Type{f.type.kind, 8}.extend(a >> at) * Type{f.source.kind, 8}.extend(b >> at);
  return c;
}

Word dotOfPairs(const Form& f, Word a, Word b, Word c) {
  for (int i = 0; i < 2; ++i)
    c += Type{f.type.kind, 16}.extend(a >> 16 * i) *
         Type{f.source.kind, 8}.extend(b >> (f.mode + 8 * i));
  return c;
}

Word sumOfThree(const Form& f, Word a, Word b, Word carry) {
  return f.mode != 0 ? a - b - carry : a + b + carry;
}
Word carryOfThree(const Form& f, Word a, Word b, Word carry) {
  const Type bits{Type::Kind::Unsigned, f.type.bits};
  const Wide rest = exact(bits, b) + carry;
  return (exact(bits, a) + (f.mode != 0 ? -rest : rest)) >> f.type.bits & 1;
}

constexpr std::array integerOpcodes{
    Opcode{"add", 2, lanewise<add>},
    Opcode{"sub", 2, lanewise<subtract>},
    Opcode{"neg", 1, lanewise<negate>},
    Opcode{"abs", 1, lanewise<absolute>},
    Opcode{"min", 2, lanewise<smaller>},
    Opcode{"max", 2, lanewise<larger>},
    Opcode{"sad", 3, lanewise<distancePlus>},
    Opcode{"div", 2, lanewise<quotient>, TaintRule::Quotient},
    Opcode{"rem", 2, lanewise<remainder>, TaintRule::Quotient},
};

Operation takeProduct(Statement& s, Form& form) {
  const bool of24Bits = s.opcode().ends_with("24");
  if (of24Bits) form.source.bits = 24;
  form.mode = of24Bits ? 16 : form.type.bits;
  const int half = s.takeRequired({".lo", ".wide", ".hi"});
  if (half == 2) return lanewise<highProduct>;
  return half == 1 || of24Bits ? lanewise<wideProduct> : lanewise<lowProduct>;
}

// The carry flag is a register like any other.
void decodeWithCarry(Statement& s) {
  Form form;
  form.type = form.source = s.takeType();
  Operand a = s.input(1);
  Operand b = s.input(2);
  if (s.opcode().starts_with("mad")) {
    const Operation product = takeProduct(s, form);
    a = s.compute(product, form, s.scope().newRegister(form.type.bits), {a, b}).to[0];
    b = s.input(3);
  }
  form.mode = s.opcode().starts_with("sub");
  const Operand flag = s.scope().carryFlag();
  const Operand carryIn = s.opcode().ends_with('c') ? flag : Operand::constant(0);
  const Operand carryOut = s.scope().newRegister(1);
  s.compute(lanewise<carryOfThree>, form, carryOut, {a, b, carryIn});
  s.compute(lanewise<sumOfThree>, form, s.output(), {a, b, carryIn});
  if (s.take(".cc")) s.compute(lanewise<same>, form, flag, {carryOut});
}

// -G reaches each local array as "%SP + offset"; the array's own address gives it bounds.
bool decodeLocalArray(Statement& s) {
  const Operand stack = s.scope().find("%SP");
  if (!stack.isRegister() || !s.input(1).isRegister() || s.input(1).index != stack.index)
    return false;
  if (s.input(2).kind != Operand::Kind::Constant) return false;
  const Operand array = s.scope().localArrayAt(s.input(2).value);
  if (array) s.compute(lanewise<same>, {}, s.output(), {array});
  return static_cast<bool>(array);
}

}  // namespace

Operation integerOperation(std::string_view opcode) {
  const auto* found = std::ranges::find(integerOpcodes, opcode, &Opcode::name);
  return found == integerOpcodes.end() ? nullptr : found->operation;
}

bool decodeInteger(Statement& s) {
  const std::string_view name = s.opcode();
  const bool carries = std::ranges::count(s.modifiers, ".cc") > 0;
  const auto* plain = std::ranges::find(integerOpcodes, name, &Opcode::name);
  Form form;
  if (name == "addc" || name == "subc" || name == "madc" ||
      (carries && (name == "add" || name == "sub" || name == "mad"))) {
    decodeWithCarry(s);
  } else if (name == "mul" || name == "mad" || name == "mul24" || name == "mad24") {
    form.type = form.source = s.takeType();
    const Operation product = takeProduct(s, form);
    s.computeAll(product, form, name.starts_with("mad") ? 3 : 2);
  } else if (name == "dp4a" || name == "dp2a") {
    form = {s.takeType(), s.takeType()};
    if (name == "dp2a") form.mode = 16 * s.takeRequired({".lo", ".hi"});
    s.computeAll(name == "dp2a" ? lanewise<dotOfPairs> : lanewise<dotOfBytes>, form, 3);
  } else if (plain != integerOpcodes.end()) {
    form.type = s.takeType();
    if ((name == "add" || name == "sub") && s.take(".sat")) {
      s.computeAll(name == "add" ? lanewise<addClamped> : lanewise<subtractClamped>, form, 2);
    } else if (name != "add" || !decodeLocalArray(s)) {
      s.computeAll(plain->operation, form, plain->inputs).spread = plain->spread;
    }
  } else {
    return false;
  }
  s.require(!form.type.isFloat());
  return true;
}

}  // namespace gpulab::sim
