#include "gpu/simulator/ops/floats.h"
#include "gpu/simulator/ops/lanewise.h"
#include "gpu/simulator/ptx/statement.h"

namespace gpulab::sim {
namespace {

template <typename Number>
Word holds(const Form& f, Number a, Number b) {
  return (f.mode & (a < b ? Below : a == b ? Equal : a > b ? Above : Unordered)) != 0;
}

Word compareIntegers(const Form& f, Word a, Word b) {
  const Word bias = Word{f.source.isSigned()} << 63;
  return holds(f, f.source.extend(a) ^ bias, f.source.extend(b) ^ bias);
}

Word compareFloats(const Form& f, Word a, Word b) {
  return holds(f, toDouble(f, a), toDouble(f, b));
}

// `set` gives 1.0 for a float and all ones for an integer, once for each half of a pair.
Word compareToNumber(const Form& f, Word a, Word b) {
  const Word one = f.type.bits == 32 ? fromSingle({}, 1) : fromHalf(f, 1);
  const Word yes = f.type.isFloat() ? one : lowBits(f.source.paired ? 16 : 32);
  if (!f.source.isFloat()) return yes * compareIntegers(f, a, b);
  const Word high = f.source.paired ? compareFloats(f, a >> 16, b >> 16) << 16 : 0;
  return yes * (high | compareFloats(f, a, b));
}

Word compareUpperHalves(const Form& f, Word a, Word b) {
  return compareFloats(f, a >> 16, b >> 16);
}

int takeOutcomes(Statement& s) {
  if (const auto whole = s.takeOneOf({".lo", ".ls", ".hi", ".hs"}))
    return std::array<int, 4>{Below, Below | Equal, Above, Above | Equal}[*whole];
  // The modifiers are listed so that a position plus one is that comparison's set of Outcome bits.
  return 1 + s.takeRequired({".lt", ".eq", ".le", ".gt", ".ne", ".ge", ".num", ".nan", ".ltu",
                             ".equ", ".leu", ".gtu", ".neu", ".geu"});
}

void decodeSetp(Statement& s, Form form) {
  const std::vector<Operand>& to = s.group(0).items;
  const Operand a = s.input(1, form.source);
  const Operand b = s.input(2, form.source);
  const auto joining = s.takeOneOf({".and", ".or", ".xor"});
  s.require(to.size() <= 2 && s.groups.size() == (joining ? 4 : 3));

  Operation compare = form.source.isFloat() ? lanewise<compareFloats> : lanewise<compareIntegers>;
  if (!joining && to.size() == 1) {
    s.compute(compare, form, s.output(), {a, b});
    return;
  }
  // A copy, in case the first result overwrites the predicate that both are joined with.
  const Operand other = s.scope().newRegister(1);
  s.compute(bitOperation("or"), {}, other, {joining ? s.input(3) : Operand::constant(1)});
  const Operation join = bitOperation(std::array{"and", "or", "xor"}[joining.value_or(0)]);
  for (const Operand& result : to) {
    const Operand alone = s.compute(compare, form, s.scope().newRegister(1), {a, b}).to[0];
    if (result) s.compute(join, {}, result, {alone, other}).spread = TaintRule::Bitwise;
    if (form.source.paired) {
      compare = lanewise<compareUpperHalves>;
    } else {
      form.mode ^= Below | Equal | Above | Unordered;
    }
  }
}

}  // namespace

bool decodeComparison(Statement& s) {
  if (s.opcode() != "setp" && s.opcode() != "set") return false;
  Form form = s.takeForm();
  form.mode = takeOutcomes(s);
  if (s.opcode() == "setp") {
    decodeSetp(s, form);
  } else {
    form.source = s.takeType();
    s.computeAll(lanewise<compareToNumber>, form, 2);
  }
  return true;
}

}  // namespace gpulab::sim
