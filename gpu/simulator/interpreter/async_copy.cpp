#include "gpu/simulator/interpreter/access.h"
#include "gpu/simulator/interpreter/actions.h"

namespace gpulab::sim {
namespace {

constexpr std::size_t mostPendingCopies = 256;

void finish(const Turn& turn, PendingCopy& copy, Mask lanes) {
  Access arrival = copy.store;
  arrival.isRequest = false;
  arrival.refused = arrival.misaligned = 0;
  arrival.lanes = arrival.shared = arrival.changed = lanes;
  forEachLane(lanes, [&](int lane) {
    const Place& place = arrival.places[lane];
    for (int at = 0; at < arrival.bytes; at += 4) {
      const auto& [value, taint] = copy.words[lane][at / 4];
      place.storage->store(place.at + at, 4, value, taint);
    }
  });
  copy.store.lanes &= ~lanes;
  announce(turn, arrival);
}

// Lanes may take fewer bytes than the copy's size; the rest stays zero.
void readSource(const Turn& turn, PendingCopy& copy) {
  Lanes room;
  const Word* sizes = turn.read(turn.instruction.from[1], room);
  const auto sizeOf = [&](int lane) {
    return static_cast<int>(std::min<Word>(sizes[lane] & lowBits(32), copy.store.bytes));
  };
  forEachGroup(turn, sizeOf, [&](int size, const Turn& part) {
    if (size == 0) return;
    Access source = resolve(part, Access::Kind::Load, turn.instruction.from[0], 0, size);
    source.misaligned = 0;
    forEachLane(source.lanes, [&](int lane) {
      if (source.addresses[lane] % copy.store.bytes != 0) source.misaligned |= maskOf(lane);
      const Place& place = source.places[lane];
      for (int at = 0; at < size; at += 4) {
        const int bytes = std::min(4, size - at);
        copy.words[lane][at / 4] = {place.storage->load(place.at + at, bytes),
                                    taintAt(turn, lane, place, at, bytes)};
      }
    });
    announce(turn, source);
  });
}

}  // namespace

// Until the wait, the destination is undefined: reading it early is a finding.
void startCopy(const Turn& turn) {
  std::deque<PendingCopy>& copies = turn.warp.copies;
  if (copies.size() == mostPendingCopies) {
    finish(turn, copies.front(), copies.front().store.lanes);
    copies.pop_front();
  }
  PendingCopy& copy = copies.emplace_back(PendingCopy{resolve(turn, Access::Kind::Store)});
  copy.groups = turn.warp.committedGroups;
  readSource(turn, copy);
  copy.store.changed = copy.store.lanes;
  forEachLane(copy.store.lanes, [&](int lane) {
    const Place& place = copy.store.places[lane];
    const Taint inFlight = turn.newTaint(Cause::CopyNotAwaited, lane, place);
    for (int at = 0; at < copy.store.bytes; at += 4)
      place.storage->store(place.at + at, 4, place.storage->load(place.at + at, 4), inFlight);
  });
  announce(turn, copy.store);
}

// A bulk copy completes at once, and its accesses are attributed to the thread that issued it.
void copyBulk(const Turn& turn) {
  constexpr int piece = 16;
  const auto& operands = turn.instruction.from;
  forEachLane(turn.lanes, [&](int lane) {
    Turn one = turn;
    one.lanes = maskOf(lane);
    for (int i = 0; i < 3; ++i) {
      if (one.use(operands[i], Use::Address) != 0) return;
    }
    const Word bytes = one.valueOf(operands[2], lane) & lowBits(20);
    for (Word at = 0; at < bytes; at += piece, ++turn.block.step) {
      const auto reach = [&](Access::Kind kind, const Operand& base) {
        Access access = resolve(one, kind, Operand::constant(one.valueOf(base, lane)), at, piece);
        access.isRequest = false;
        return access;
      };
      const Access source = reach(Access::Kind::Load, operands[1]);
      Access target = reach(Access::Kind::Store, operands[0]);
      const Place& from = source.places[lane];
      const Place& to = target.places[lane];
      target.changed = source.lanes & target.lanes;
      for (int word = 0; word < piece && target.changed != 0; word += 4) {
        to.storage->store(to.at + word, 4, from.storage->load(from.at + word, 4),
                          taintAt(one, lane, from, word, 4));
      }
      announce(one, source);
      announce(one, target);
      if (target.changed == 0) break;
    }
  });
}

void awaitCopies(const Turn& turn, Word groupsLeft) {
  for (PendingCopy& copy : turn.warp.copies) {
    Mask due = 0;
    forEachLane(copy.store.lanes & turn.lanes, [&](int lane) {
      if (turn.warp.committedGroups[lane] - copy.groups[lane] > groupsLeft) due |= maskOf(lane);
    });
    if (due != 0) finish(turn, copy, due);
  }
  std::erase_if(turn.warp.copies, [](const PendingCopy& copy) { return copy.store.lanes == 0; });
}

}  // namespace gpulab::sim
