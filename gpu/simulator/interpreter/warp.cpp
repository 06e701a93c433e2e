#include "gpu/simulator/interpreter/warp.h"

namespace gpulab::sim {
namespace {

Word along(const Dim3& size, Word axis) { return axis == 0 ? size.x : axis == 1 ? size.y : size.z; }

void readSpecial(const Turn& turn, Special which, Word axis, Lanes& values) {
  const Launch& launch = turn.machine.launch;
  const auto byLane = [&](const auto& valueOf) {
    for (int lane = 0; lane < warpSize; ++lane) values[lane] = valueOf(lane);
  };
  switch (which) {
    case Special::ThreadIndex:
      return byLane([&](int lane) { return turn.warp.threadIndex[axis][lane]; });
    case Special::BlockSize:
      return values.fill(along(launch.block, axis));
    case Special::BlockIndex:
      return values.fill(along(coordinatesOf(turn.machine.block, launch.grid), axis));
    case Special::GridSize:
      return values.fill(along(launch.grid, axis));
    case Special::Lane:
      return byLane([](int lane) { return lane; });
    case Special::Warp:
      return values.fill(turn.warp.index);
    case Special::LaneOwn:
      return byLane(maskOf);
    case Special::LanesBelow:
      return byLane(lowBits);
    case Special::LanesUpTo:
      return byLane([](int lane) { return lowBits(lane + 1); });
    case Special::LanesAbove:
      return byLane([](int lane) { return ~lowBits(lane + 1); });
    case Special::LanesFrom:
      return byLane([](int lane) { return ~lowBits(lane); });
    case Special::DynamicSharedBytes:
      return values.fill(launch.sharedBytes);
    case Special::ActiveLanes:
      return values.fill(turn.lanes);
  }
}

}  // namespace

const Word* Turn::evaluate(const Operand& operand, Lanes& room) const {
  using Kind = Operand::Kind;
  if (operand.kind == Kind::Constant) {
    room.fill(operand.value);
  } else if (operand.kind == Kind::Special) {
    readSpecial(*this, static_cast<Special>(operand.index), operand.value, room);
  } else if (operand.kind == Kind::Local) {
    room.fill(addresses::ofLocal(operand.index, frame.stackBase + operand.value));
  } else {
    room.fill(machine.kernel->addressOf(operand));
  }
  return room.data();
}

void Turn::blameUnset(const Operand& operand) const {
  forEachLane(registerOf(operand).unset & lanes, [&](int lane) {
    write(operand, lane, registerOf(operand).value[lane], newTaint(Cause::UnsetVariable, lane));
  });
}

Mask Turn::use(const Operand& operand, Use how) const {
  const Mask spoiled = undefined(operand);
  if (spoiled != 0) {
    const int lane = firstLane(spoiled);
    machine.tellUse(moment().siteOf(lane), taintOf(operand, lane), how);
  }
  return spoiled;
}

Mask Turn::lanesWhere(const Operand& predicate) const {
  Lanes room;
  const Word* values = read(predicate, room);
  Mask holds = 0;
  for (int lane = 0; lane < warpSize; ++lane) holds |= static_cast<Mask>(values[lane] & 1) << lane;
  return holds & lanes;
}

}  // namespace gpulab::sim
