#include <algorithm>

#include "gpu/simulator/ops/lanewise.h"
#include "gpu/simulator/ptx/statement.h"

namespace gpulab::sim {
namespace {

Word exchange(const Form&, Word, Word b) { return b; }
Word compareAndSwap(const Form& f, Word old, Word b, Word c) {
  return f.type.extend(old) == f.type.extend(b) ? c : old;
}
Word countUp(const Form& f, Word old, Word limit) {
  return f.type.extend(old) >= f.type.extend(limit) ? 0 : old + 1;
}
Word countDown(const Form& f, Word old, Word limit) {
  return f.type.extend(old) == 0 || f.type.extend(old) > f.type.extend(limit) ? limit : old - 1;
}

// Hints to the caches change no value.
void dropCacheHints(Statement& s) {
  s.takeOneOf({".ca", ".cg", ".cs", ".lu", ".cv", ".wb", ".wt"});
  s.take(".nc");
  std::erase_if(s.modifiers, [](std::string_view modifier) {
    return modifier.starts_with(".L1::") || modifier.starts_with(".L2::");
  });
}

bool takeSharedSpace(Statement& s) {
  if (s.takeOneOf({".shared", ".shared::cta", ".shared::cluster"})) return true;
  s.takeOneOf({".global", ".local", ".const", ".param"});
  return false;
}

Instruction& addAccess(Statement& s, Action action, std::size_t addressAt) {
  dropCacheHints(s);
  s.take(".weak");
  s.take(".mmio");
  s.takeOneOf({".cta", ".cluster", ".gpu", ".sys"});
  const bool releases = s.takeOneOf({".release", ".acq_rel"}).has_value();
  const bool isOrdered = releases || s.takeOneOf({".relaxed", ".acquire"});
  if (releases) s.add(Action::Fence);

  const Statement::Group& address = s.group(addressAt);
  s.require(address.isAddress && address.items.size() == 1);
  Instruction& access = s.add(action);
  access.address = address.items[0];
  access.offset = address.offset;
  access.inShared = takeSharedSpace(s);
  if (s.take(".volatile")) access.ordering = Ordering::Volatile;
  if (isOrdered || action == Action::Atomic) access.ordering = Ordering::Atomic;
  return access;
}

void decodeLoadOrStore(Statement& s, bool loads) {
  Instruction& access = addAccess(s, loads ? Action::Load : Action::Store, loads ? 1 : 0);
  const Type type = access.form.type = s.takeType();
  access.elements = s.takeVectorLength();
  const std::vector<Operand>& values = s.group(loads ? 0 : 1).items;
  s.require(values.size() == access.elements && type.bytes() > 0 &&
            type.bytes() * access.elements <= 16);
  for (std::size_t i = 0; i < values.size(); ++i) {
    s.require(!loads || !values[i] || values[i].isRegister());
    (loads ? access.to : access.from)[i] = loads ? values[i] : s.input(values[i], type);
  }
}

Operation takeAtomicOperation(Statement& s, Type type) {
  if (type.isFloat()) return s.take(".add") ? floatingSum(type) : nullptr;
  if (s.take(".exch")) return lanewise<exchange>;
  if (s.take(".cas")) return lanewise<compareAndSwap>;
  if (s.take(".inc")) return lanewise<countUp>;
  if (s.take(".dec")) return lanewise<countDown>;
  if (const auto which = s.takeOneOf({".add", ".min", ".max"}))
    return integerOperation(std::array{"add", "min", "max"}[*which]);
  return bitOperation(std::array{"and", "or", "xor"}[s.takeRequired({".and", ".or", ".xor"})]);
}

void decodeAtomic(Statement& s, bool returns) {
  const std::size_t addressAt = returns ? 1 : 0;
  Instruction& atomic = addAccess(s, Action::Atomic, addressAt);
  const Type type = atomic.form.type = s.takeType();
  s.take(".noftz");
  atomic.operation = takeAtomicOperation(s, type);
  if (atomic.operation == lanewise<exchange>) atomic.spread = TaintRule::Copy;
  s.require(atomic.operation != nullptr && type.bytes() > 0);
  if (returns && s.group(0).items.at(0)) atomic.to[0] = s.output();
  atomic.from[0] = s.input(addressAt + 1, type);
  if (atomic.operation == lanewise<compareAndSwap>) atomic.from[1] = s.input(addressAt + 2, type);
}

void decodeAsyncCopy(Statement& s) {
  s.require(s.take(".async"));
  if (s.take(".commit_group")) {
    s.add(Action::CommitCopies);
    return;
  }
  if (s.take(".wait_all")) {
    s.add(Action::CommitCopies);
    s.add(Action::AwaitCopies).offset = 0;
    return;
  }
  if (s.take(".wait_group")) {
    const Operand pending = s.input(0);
    s.require(pending.kind == Operand::Kind::Constant);
    s.add(Action::AwaitCopies).offset = pending.value;
    return;
  }
  const Statement::Group& source = s.group(1);
  const Operand size = s.input(2);
  s.require(source.isAddress && size.kind == Operand::Kind::Constant &&
            (size.value == 4 || size.value == 8 || size.value == 16));
  const Operand taken = s.groups.size() > 3 ? s.input(3) : size;
  s.require(taken.bits != 1 && s.take(".global"));
  const Operand from = s.scope().newRegister(64);
  s.compute(integerOperation("add"), {}, from, {source.items[0], Operand::constant(source.offset)});
  Instruction& copy = addAccess(s, Action::CopyAsync, 0);
  s.require(copy.inShared);
  copy.form.type = {Type::Kind::Unsigned, 32};
  copy.elements = size.value / 4;
  copy.from = {from, taken};
}

}  // namespace

bool decodeMemory(Statement& s) {
  const std::string_view name = s.opcode();
  if (name == "ld" || name == "ldu" || name == "st") {
    decodeLoadOrStore(s, name != "st");
  } else if (name == "atom" || name == "red") {
    s.require(!s.group(0).items.empty());
    decodeAtomic(s, name == "atom");
  } else if (name == "cp") {
    decodeAsyncCopy(s);
  } else if (name == "membar" || name == "fence") {
    // The modifiers are ignored: every fence is simulated as the strongest kind.
    s.modifiers.clear();
    s.add(Action::Fence);
  } else if (name == "createpolicy") {
    s.modifiers.clear();
    s.compute(lanewise<same>, {}, s.output(), {Operand::constant(0)});
  } else if (name == "prefetch" || name == "prefetchu" || name == "applypriority" ||
             name == "nanosleep" || name == "griddepcontrol") {
    s.modifiers.clear();
  } else {
    return false;
  }
  return true;
}

}  // namespace gpulab::sim
