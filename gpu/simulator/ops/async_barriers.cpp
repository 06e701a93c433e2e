// The barrier objects behind cuda::barrier and cuda::pipeline, and the bulk copies that signal
// them. Each change to one is an atomic on its eight bytes, so the race analysis sees it as a flag.
#include "gpu/simulator/ops/lanewise.h"
#include "gpu/simulator/ptx/statement.h"

namespace gpulab::sim {
namespace {

struct BarrierState {
  static constexpr int countBits = 20, byteBits = 23;
  Word pending : countBits;
  Word expected : countBits;
  Word bytesInFlight : byteBits;
  Word phase : 1;
};

BarrierState stateOf(Word bits) { return std::bit_cast<BarrierState>(bits); }

Word afterCompletion(BarrierState state) {
  if (state.pending == 0 && state.bytesInFlight == 0) {
    state.phase ^= 1;
    state.pending = state.expected;
  }
  return std::bit_cast<Word>(state);
}

Word freshBarrier(const Form&, Word count) {
  count &= lowBits(BarrierState::countBits);
  return count | count << BarrierState::countBits;
}

enum BarrierChange { Arrival, LastArrival, BytesExpected, BytesArrived };

Word changeBarrier(const Form& f, Word old, Word amount) {
  BarrierState state = stateOf(old);
  if (f.mode == LastArrival) state.expected -= amount;
  if (f.mode == Arrival || f.mode == LastArrival) state.pending -= amount;
  if (f.mode == BytesExpected) state.bytesInFlight += amount;
  if (f.mode == BytesArrived) state.bytesInFlight -= amount;
  return afterCompletion(state);
}

Word phaseIsOver(const Form&, Word now, Word token) {
  return stateOf(now).phase != stateOf(token).phase;
}
Word parityIsOver(const Form&, Word now, Word parity) { return stateOf(now).phase != (parity & 1); }
Word stillPending(const Form&, Word token) { return stateOf(token).pending; }

class BarrierObject {
 public:
  BarrierObject(Statement& s, std::size_t position, Addressing addressing)
      : s_(s), address_(s.group(position)), addressing_(addressing) {
    s.require(address_.isAddress);
  }

  Instruction& access(Action action) const {
    Instruction& instruction = s_.add(action);
    instruction.form.type = {Type::Kind::Unsigned, 64};
    instruction.address = address_.items[0];
    instruction.offset = address_.offset;
    instruction.inShared = addressing_ == Addressing::Shared;
    if (action != Action::Store) instruction.ordering = Ordering::Atomic;
    return instruction;
  }

  Instruction& change(BarrierChange how, const Operand& amount) const {
    s_.add(Action::Fence);
    Instruction& atomic = access(Action::Atomic);
    atomic.operation = lanewise<changeBarrier>;
    atomic.form.mode = how;
    atomic.from[0] = amount;
    return atomic;
  }

 private:
  Statement& s_;
  Statement::Group address_;
  Addressing addressing_;
};

Addressing takeBarrierSpace(Statement& s) {
  s.take(".b64");
  s.takeOneOf({".release", ".acquire", ".relaxed"});
  s.takeOneOf({".cta", ".cluster"});
  return s.takeOneOf({".shared", ".shared::cta", ".shared::cluster"}) ? Addressing::Shared
                                                                      : Addressing::Generic;
}

void decodeArrival(Statement& s, BarrierChange how, Addressing addressing) {
  const BarrierObject barrier(s, 1, addressing);
  s.take(".noComplete");
  Operand count = s.groups.size() > 2 ? s.input(2) : Operand::constant(1);
  if (s.take(".expect_tx"))
    barrier.change(BytesExpected, std::exchange(count, Operand::constant(1)));
  const Operand token = s.group(0).items.at(0) ? s.output() : Operand{};
  barrier.change(how, count).to[0] = token;
}

void decodeBarrierObject(Statement& s) {
  const Addressing addressing = takeBarrierSpace(s);
  if (const auto arrival = s.takeOneOf({".arrive", ".arrive_drop"})) {
    decodeArrival(s, static_cast<BarrierChange>(*arrival), addressing);
  } else if (const auto bytes = s.takeOneOf({".expect_tx", ".complete_tx"})) {
    BarrierObject(s, 0, addressing).change(bytes == 0 ? BytesExpected : BytesArrived, s.input(1));
  } else if (s.takeOneOf({".test_wait", ".try_wait"})) {
    const Operand now = s.scope().newRegister(64);
    BarrierObject(s, 1, addressing).access(Action::Load).to[0] = now;
    s.compute(s.take(".parity") ? lanewise<parityIsOver> : lanewise<phaseIsOver>, {}, s.output(),
              {now, s.input(2)});
  } else if (s.take(".init")) {
    const Operand state = s.scope().newRegister(64);
    s.compute(lanewise<freshBarrier>, {}, state, {s.input(1)});
    BarrierObject(s, 0, addressing).access(Action::Store).from[0] = state;
  } else if (s.take(".pending_count")) {
    s.computeAll(lanewise<stillPending>, {}, 1);
  } else {
    s.require(s.take(".inval"));
  }
}

// cp.async.mbarrier.arrive completes the thread's copies at once, so the barrier has none to wait
// for.
void decodeArrivalOfCopies(Statement& s) {
  s.require(s.take(".arrive"));
  const BarrierObject barrier(s, 0, takeBarrierSpace(s));
  s.add(Action::CommitCopies);
  s.add(Action::AwaitCopies);
  barrier.change(Arrival, Operand::constant(s.take(".noinc") ? 1 : 0));
}

Word genericAddress(const Form& f, Word base, Word offset) {
  return f.mode != 0 ? addresses::sharedWindow + ((base + offset) & lowBits(32)) : base + offset;
}

void decodeBulkCopy(Statement& s) {
  if (s.takeOneOf({".commit_group", ".wait_group"})) {
    s.take(".read");
    return;
  }
  s.take(".L2::cache_hint");
  const bool tellsBarrier = s.take(".mbarrier::complete_tx::bytes");
  s.require(tellsBarrier || s.take(".bulk_group"));
  s.require(s.modifiers.size() == 2);
  std::array<Operand, 2> ends;
  for (std::size_t i = 0; i < ends.size(); ++i) {
    const Statement::Group& end = s.group(i);
    s.require(end.isAddress && end.items.size() == 1);
    ends[i] = s.scope().newRegister(64);
    s.compute(lanewise<genericAddress>, {.mode = s.modifiers[i] != ".global"}, ends[i],
              {end.items[0], Operand::constant(end.offset)});
  }
  s.modifiers.clear();
  const Operand bytes = s.input(2);
  s.add(Action::CopyBulk).from = {ends[0], ends[1], bytes};
  if (tellsBarrier) BarrierObject(s, 3, Addressing::Shared).change(BytesArrived, bytes);
}

}  // namespace

bool decodeAsyncBarrier(Statement& s) {
  const auto has = [&](std::string_view modifier) {
    return s.opcode() == "cp" && s.take(modifier) && s.take(".async");
  };
  if (s.opcode() == "mbarrier") {
    decodeBarrierObject(s);
  } else if (has(".mbarrier")) {
    decodeArrivalOfCopies(s);
  } else if (has(".bulk")) {
    decodeBulkCopy(s);
  } else {
    return false;
  }
  return true;
}

}  // namespace gpulab::sim
