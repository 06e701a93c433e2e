#include <algorithm>

#include "gpu/simulator/ops/lanewise.h"
#include "gpu/simulator/ptx/statement.h"

namespace gpulab::sim {
namespace {

using Kind = Operand::Kind;

void decodeCall(Statement& s) {
  const std::size_t calleeAt = s.group(0).isList ? 1 : 0;
  Call call;
  if (calleeAt == 1) call.results = s.group(0).items;
  if (s.groups.size() > calleeAt + 1 && s.group(calleeAt + 1).isList)
    call.arguments = s.group(calleeAt + 1).items;
  const auto inFrame = [](const Operand& each) { return each.kind == Kind::Local; };
  s.require(std::ranges::all_of(call.arguments, inFrame) &&
            std::ranges::all_of(call.results, inFrame));
  Instruction& instruction = s.add(Action::Call);
  instruction.address = s.input(calleeAt);
  instruction.target = s.function().calls.size();
  s.function().calls.push_back(call);
}

// The last operand names the lanes that take part; the first may be a value and a predicate.
Instruction& addWarpWide(Statement& s, Action action, int mode, std::size_t inputs) {
  s.require(s.take(".sync") && s.groups.size() == inputs + 2 && s.group(0).items.size() <= 2);
  Instruction& instruction = s.add(action);
  instruction.form = {.type = s.takeType(), .mode = static_cast<std::uint8_t>(mode)};
  instruction.address = s.input(inputs + 1);
  for (std::size_t i = 0; i < inputs; ++i) instruction.from[i] = s.input(i + 1);
  for (std::size_t i = 0; const Operand& result : s.group(0).items) {
    s.require(!result || result.isRegister());
    instruction.to[i++] = result;
  }
  return instruction;
}

// A barrier for only some of the block's threads has their number as one operand more.
void decodeBarrier(Statement& s) {
  s.take(".cta");
  s.take(".aligned");
  if (s.take(".warp")) {
    s.require(s.take(".sync"));
    s.add(Action::WarpBarrier).address = s.input(0);
    return;
  }
  const int kind = s.takeRequired({".sync", ".arrive", ".red"});
  const bool votes = kind == 2;
  const std::size_t numberAt = votes ? 1 : 0;
  Instruction& barrier = s.add(kind == 1 ? Action::BarrierArrival : Action::Barrier);
  barrier.address = s.input(numberAt);
  if (s.groups.size() == (votes ? 4 : 2)) barrier.from[1] = s.input(numberAt + 1);
  if (!votes) return;
  constexpr std::array modes{VoteMode::All, VoteMode::Any, VoteMode::Count};
  barrier.form.mode = static_cast<std::uint8_t>(modes[s.takeRequired({".and", ".or", ".popc"})]);
  barrier.form.type = s.takeType();
  barrier.to[0] = s.output();
  barrier.from[0] = s.input(s.groups.size() - 1);
}

Word lowestMember(const Form&, Word members) { return firstLane(static_cast<Mask>(members)); }
Word isLowestMember(const Form& f, Word members, Word lane) {
  return lowestMember(f, members) == lane;
}

void decodeElection(Statement& s) {
  const std::vector<Operand>& to = s.group(0).items;
  s.require(s.take(".sync") && to.size() == 2);
  const Operand members = s.input(1);
  s.add(Action::WarpBarrier).address = members;
  s.compute(lanewise<isLowestMember>, {}, to[1], {members, Operand::special(Special::Lane)});
  if (to[0]) s.compute(lanewise<lowestMember>, {}, to[0], {members});
}

void decodeReduction(Statement& s) {
  constexpr std::array names{"add", "min", "max", "and", "or", "xor"};
  const int which = s.takeRequired({".add", ".min", ".max", ".and", ".or", ".xor"});
  Instruction& reduction = addWarpWide(s, Action::Reduce, which, 1);
  s.require(!reduction.form.type.isFloat());
  reduction.operation = which < 3 ? integerOperation(names[which]) : bitOperation(names[which]);
}

}  // namespace

bool decodeControl(Statement& s) {
  const std::string_view name = s.opcode();
  if (name == "bra" || name == "call" || name == "ret") s.take(".uni");
  if (name == "bra") {
    const std::vector<Operand>& target = s.group(0).items;
    s.require(target.size() == 1 && target[0].kind == Kind::Label);
    s.add(Action::Branch).target = target[0].index;
  } else if (name == "call") {
    decodeCall(s);
  } else if (name == "ret" || name == "exit" || name == "trap") {
    s.add(name == "ret" ? Action::Return : name == "exit" ? Action::Exit : Action::Trap);
  } else if (name == "bar" || name == "barrier") {
    decodeBarrier(s);
  } else if (name == "shfl") {
    addWarpWide(s, Action::Shuffle, s.takeRequired({".up", ".down", ".bfly", ".idx"}), 3);
  } else if (name == "vote") {
    addWarpWide(s, Action::Vote, s.takeRequired({".all", ".any", ".uni", ".ballot"}), 1);
  } else if (name == "match") {
    addWarpWide(s, Action::Match, s.takeRequired({".all", ".any"}), 1);
  } else if (name == "elect") {
    decodeElection(s);
  } else if (name == "redux") {
    decodeReduction(s);
  } else {
    return false;
  }
  return true;
}

}  // namespace gpulab::sim
