#include "gpu/simulator/ops/lanewise.h"
#include "gpu/simulator/ptx/statement.h"

namespace gpulab::sim {
namespace {

Word select(const Form&, Word a, Word b, Word condition) { return (condition & 1) != 0 ? a : b; }
Word unpack(const Form& f, Word a) { return a >> f.mode; }

Word pack(const Form& f, Word a, Word b, Word c, Word d) {
  const Word part = lowBits(f.mode);
  // NOLINTNEXTLINE(clang-analyzer-core.BitwiseShift): a part has at most 32 bits.
  const Word pair = (a & part) | (b & part) << f.mode;
  return f.mode == 32 ? pair : pair | ((c & part) | (d & part) << f.mode) << 2 * f.mode;
}

Word sharedToGeneric(const Form&, Word a) { return addresses::sharedWindow + (a & lowBits(32)); }
Word genericToShared(const Form&, Word a) { return a & lowBits(32); }

// In the order of the modifiers in takeSpace.
enum AddressSpace { Global, Shared, Local, Constant, Parameter };

Word isInSpace(const Form& f, Word a) {
  if (addresses::isLocal(a)) return f.mode == Local;
  return f.mode == (addresses::isShared(a) ? Shared : Global);
}

int takeSpace(Statement& s) {
  return s.takeOneOf({".shared::cta", ".shared::cluster"})
             ? Shared
             : s.takeRequired({".global", ".shared", ".local", ".const", ".param"});
}

void decodeMov(Statement& s) {
  Form form;
  form.type = form.source = s.takeType();
  const std::vector<Operand>& to = s.group(0).items;
  const std::vector<Operand>& from = s.group(1).items;
  const std::size_t parts = to.size() * from.size();
  if (parts == 1) {
    s.computeAll(lanewise<same>, form, 1).spread = TaintRule::Copy;
    return;
  }
  s.require(parts == 2 || parts == 4);
  const int partBits = form.type.width() / static_cast<int>(parts);
  if (from.size() > 1) {
    form.mode = partBits;
    Instruction& packing = s.compute(lanewise<pack>, form, s.output(), {});
    packing.spread = TaintRule::Bitwise;
    for (std::size_t i = 0; i < parts; ++i) packing.from[i] = s.input(from[i], {});
    return;
  }
  for (std::size_t i = 0; i < parts; ++i) {
    form.mode = i * partBits;
    if (to[i]) s.compute(lanewise<unpack>, form, to[i], {s.input(1)}).spread = TaintRule::Bitwise;
  }
}

}  // namespace

bool isMove(const Instruction& instruction) { return instruction.operation == lanewise<same>; }

bool decodeMove(Statement& s) {
  const std::string_view name = s.opcode();
  if (name == "mov") {
    decodeMov(s);
  } else if (name == "selp") {
    const Type type = s.takeType();
    s.computeAll(lanewise<select>, {type, type}, 3).spread = TaintRule::Bitwise;
  } else if (name == "cvta") {
    // Outside shared memory, an address is the same in every space.
    const Operation window = s.take(".to") ? lanewise<genericToShared> : lanewise<sharedToGeneric>;
    s.computeAll(takeSpace(s) == Shared ? window : lanewise<same>, {s.takeType()}, 1);
  } else if (name == "isspacep") {
    const int space = takeSpace(s);
    s.require(space == Global || space == Shared || space == Local);
    s.computeAll(lanewise<isInSpace>, {.mode = static_cast<std::uint8_t>(space)}, 1);
  } else if (name == "activemask") {
    s.compute(lanewise<same>, {s.takeType()}, s.output(), {Operand::special(Special::ActiveLanes)});
  } else {
    return false;
  }
  return true;
}

}  // namespace gpulab::sim
