#include "gpu/simulator/interpreter/access.h"

#include "gpu/simulator/interpreter/actions.h"

namespace gpulab::sim {
namespace {

void notePoll(const Turn& turn, const Access& access) {
  if (access.ordering == Ordering::Plain || access.lanes == 0) return;
  const int lane = firstLane(access.lanes);
  const Place& place = access.places[lane];
  turn.warp.notePoll(access.addresses[lane],
                     place.storage->load(place.at, std::min(access.bytes, 8)), access.changed != 0);
}

// Saves in the journal what a write is about to replace. In an unobserved pass, also notes which
// arrays are used.
void prepareMemory(const Turn& turn, const Access& access) {
  const bool writes = access.kind != Access::Kind::Load;
  if (turn.machine.observes() && !writes) return;
  forEachLane(access.global, [&](int lane) {
    const Place& place = access.places[lane];
    if (writes && turn.machine.journal)
      turn.machine.journal->save(*place.storage, place.at, access.bytes);
    if (turn.machine.observes()) return;
    writes ? turn.block.worker.noteWrite(*place.array, place.at, place.at + access.bytes)
           : turn.block.worker.noteRead(*place.array);
  });
}

Access resolveOperand(const Turn& turn, Access::Kind kind, const Operand& base, Word offset,
                      Addressing addressing, int bytes) {
  const bool inShared = addressing == Addressing::Shared;
  Lanes where;
  const Word* bases = turn.read(base, where);
  const Word width = lowBits(inShared ? 32 : base.isRegister() ? base.bits : 64);
  const Word window = inShared ? addresses::sharedWindow : 0;
  for (int lane = 0; lane < warpSize; ++lane)
    where[lane] = window + ((bases[lane] + offset) & width);
  Turn defined = turn;
  defined.lanes &= ~turn.use(base, Use::Address);
  return resolve(defined, kind, where, bytes);
}

}  // namespace

Access resolve(const Turn& turn, Access::Kind kind) {
  const Instruction& instruction = turn.instruction;
  return resolveOperand(turn, kind, instruction.address, instruction.offset,
                        instruction.inShared ? Addressing::Shared : Addressing::Generic,
                        instruction.form.type.bytes() * instruction.elements);
}

Access resolve(const Turn& turn, Access::Kind kind, const Operand& base, Word offset, int bytes) {
  return resolveOperand(turn, kind, base, offset, Addressing::Generic, bytes);
}

Access resolve(const Turn& turn, Access::Kind kind, const Lanes& where, int bytes) {
  Access access{kind, turn.instruction.ordering, bytes};
  // Lanes nearly always share an array, which spares looking each address up.
  Place first;
  Word firstAddress = 0;
  forEachLane(turn.lanes, [&](int lane) {
    const Word address = access.addresses[lane] = where[lane];
    Place& place = access.places[lane];
    const auto inFirst = static_cast<std::int64_t>(address - firstAddress);
    if (first.array && inFirst >= 0 && inFirst < first.array->bytes) {
      place = {first.array, inFirst, first.storage, inFirst};
    } else {
      place = turn.block.locate(address, turn.warp, lane);
      if (place.array && place.array->space != Space::Local) {
        first = place;
        firstAddress = address - place.offset;
      }
    }

    const Mask bit = maskOf(lane);
    if (!place.holds(bytes) ||
        (place.array->space == Space::Constant && kind != Access::Kind::Load)) {
      access.refused |= bit;
      return;
    }
    access.lanes |= bit;
    if ((address & (bytes - 1)) != 0) access.misaligned |= bit;
    if (place.array->space == Space::Global) access.global |= bit;
    if (place.array->space == Space::Shared) access.shared |= bit;
  });
  if (kind != Access::Kind::Atomic) prepareMemory(turn, access);
  return access;
}

void announce(const Turn& turn, const Access& access) {
  const Mask bad = access.refused | access.misaligned;
  if (turn.machine.observes() ? (access.global | access.shared | bad) == 0 : bad == 0) return;
  turn.block.worker.takeTurn();
  turn.machine.tell(&Observer::accessed, turn.moment(), access);
}

void load(const Turn& turn) {
  const Access access = resolve(turn, Access::Kind::Load);
  const Type type = turn.instruction.form.type;
  const int size = type.bytes();
  for (int element = 0; element < turn.instruction.elements; ++element) {
    const Operand& to = turn.instruction.to[element];
    if (!to) continue;
    // A refused load yields zero, so that the bad address causes no further findings. In a replay
    // it is marked undefined, so that the debugger does not show a made-up value.
    const Taint unknown{turn.machine.isReplay ? ~Word{0} : 0};
    forEachLane(turn.lanes & ~access.lanes, [&](int lane) { turn.write(to, lane, 0, unknown); });
    forEachLane(access.lanes, [&](int lane) {
      const Place& place = access.places[lane];
      const int offset = element * size;
      const Taint taint = taintAt(turn, lane, place, offset, size);
      turn.write(to, lane, type.extend(place.storage->load(place.at + offset, size)),
                 {type.extend(taint.bits), taint.origin});
    });
  }
  notePoll(turn, access);
  announce(turn, access);
}

void store(const Turn& turn) {
  Access access = resolve(turn, Access::Kind::Store);
  const int size = turn.instruction.form.type.bytes();
  for (int element = 0; element < turn.instruction.elements; ++element) {
    const Operand& from = turn.instruction.from[element];
    Lanes room;
    const Word* values = turn.read(from, room);
    const int offset = element * size;
    forEachLane(access.lanes, [&](int lane) {
      const Place& place = access.places[lane];
      if (place.storage->store(place.at + offset, size, values[lane], turn.taintOf(from, lane)))
        access.changed |= maskOf(lane);
    });
  }
  announce(turn, access);
}

void atomic(const Turn& turn) {
  const Instruction& instruction = turn.instruction;
  Access access = resolve(turn, Access::Kind::Atomic);
  access.swaps = static_cast<bool>(instruction.from[1]);
  std::array<Lanes, 2> room;
  const Word* operands = turn.read(instruction.from[0], room[0]);
  const Word* replacements = turn.read(instruction.from[1], room[1]);

  Worker& worker = turn.block.worker;
  Mask postponed = 0;
  if (!instruction.to[0] && !access.swaps && worker.canPostpone()) {
    postponed = access.global;
    forEachLane(postponed, [&](int lane) {
      worker.updateInTurn(instruction, access.places[lane], operands[lane]);
    });
  } else if (access.global != 0) {
    worker.takeTurn();
    prepareMemory(turn, access);
  }

  forEachLane(turn.lanes & ~access.lanes,
              [&](int lane) { turn.write(instruction.to[0], lane, 0); });
  forEachLane(access.lanes & ~postponed, [&](int lane) {
    const Place& place = access.places[lane];
    const Word old = place.storage->load(place.at, access.bytes);
    const Taint oldTaint = taintAt(turn, lane, place, 0, access.bytes);
    const Word result =
        instruction.atomicResult(old, operands[lane], replacements[lane],
                                 has(access.shared, lane) ? Space::Shared : Space::Global);

    Taint taint = instruction.spread == TaintRule::Copy ? Taint{} : oldTaint;
    for (int i = 0; i < 2 && !taint; ++i) taint = turn.taintOf(instruction.from[i], lane);
    if (place.storage->store(place.at, access.bytes, result, taint)) access.changed |= maskOf(lane);
    turn.write(instruction.to[0], lane, old, oldTaint);
  });
  notePoll(turn, access);
  announce(turn, access);
}

}  // namespace gpulab::sim
