#include "gpu/simulator/interpreter/actions.h"

namespace gpulab::sim {
namespace {

// Calls `visit` with the offset and size of each contiguous piece that these lanes own in the first
// `bytes` of a frame. If no other lanes are alive, the whole range is one piece.
template <typename Visit>
void forEachPiece(const Turn& turn, std::size_t bytes, const Visit& visit) {
  using namespace addresses;
  if (turn.lanes == turn.warp.alive) return visit(0, wholeRows(bytes) * warpSize);
  for (std::size_t at = 0; at < bytes; at += stackRowBytes)
    forEachLane(turn.lanes, [&](int lane) { visit(inStack(lane, at), stackRowBytes); });
}

void pass(const Turn& turn, const Frame& sender, const std::vector<Operand>& sent,
          const Frame& receiver, const std::vector<Operand>& received) {
  Storage& stack = turn.warp.stack;
  for (std::size_t i = 0; i < std::min(sent.size(), received.size()); ++i) {
    const std::size_t from = addresses::inStack(0, sender.stackBase + sent[i].value);
    const std::size_t to = addresses::inStack(0, receiver.stackBase + received[i].value);
    forEachPiece(
        turn, std::min(sent[i].bytes, received[i].bytes),
        [&](std::size_t at, std::size_t bytes) { stack.copy(to + at, stack, from + at, bytes); });
  }
}

bool isRecursive(const Frame& frame) {
  for (const Frame* outer = frame.caller.get(); outer; outer = outer->caller.get()) {
    if (&outer->function == &frame.function) return true;
  }
  return false;
}

void enter(const Turn& turn, const Path& path, const Function& callee) {
  const Call& site = turn.frame.function.calls[turn.instruction.target];
  Path next = path;
  next.lanes = turn.lanes;
  if (callee.code.empty()) {
    callSystem(turn, callee.name, site);
    next.advance();
  } else {
    next = {std::make_shared<Frame>(turn.block, callee, path.frame, path.at, turn.moment().line),
            turn.lanes};
    prepareStack(turn, *next.frame);
    pass(turn, turn.frame, site.arguments, *next.frame, callee.parameters.arguments);
  }
  turn.warp.paths.push_back(std::move(next));
}

}  // namespace

Frame::Frame(Block& block, const Function& callee, std::shared_ptr<Frame> parent, int at, int line)
    : function(callee),
      routine(block.machine.kernel->routineOf(callee)),
      caller(std::move(parent)),
      callAt(at),
      callLine(line),
      block_(block) {
  requireWithinLimit("registers", block.liveRegisters + callee.registers, limits::liveRegisters);
  if (auto& spare = block.spareRegisters[&callee]; !spare.empty()) {
    registers = std::move(spare.back());
    spare.pop_back();
  }
  registers.resize(callee.registers);
  // Clear the registers that may be read before they are written. Their old values come from the
  // previous block on this core, and would make results depend on the number of cores.
  for (Register& each : std::span(registers).first(callee.unsetRegisters))
    each.low = each.high = {};
  const Mask unset = block.machine.tracksUndefined() ? allLanes : 0;
  for (Register& each : registers) {
    each.pattern.lanes = each.tainted = 0;
    each.unset = unset;
  }
  block.liveRegisters += callee.registers;
  // Setting up a frame takes host time too, so it counts towards the step limit.
  block.step += 1 + callee.registers / 16 + callee.frameBytes / 64;
  if (!caller) return;
  depth = caller->depth + 1;
  stackBase = caller->stackEnd();
  chain = caller->chainTo(at) + 1;
}

Frame::~Frame() {
  block_.liveRegisters -= function.registers;
  block_.spareRegisters[&function].push_back(std::move(registers));
}

void prepareStack(const Turn& turn, const Frame& frame) {
  const bool isFull = frame.stackEnd() > limits::stackBytes;
  if (frame.depth > limits::callDepth || (isFull && isRecursive(frame)))
    turn.halt(Cause::StackOverflow, {{key::depth, frame.depth - 1}});
  if (isFull)
    turn.halt(Cause::TooLargeToSimulate, {{key::what, "stack"}, {key::limit, limits::stackBytes}});
  if (frame.function.frameBytes == 0) return;
  Storage& stack = turn.warp.stack;
  stack.grow(addresses::inStack(0, frame.stackEnd()));
  forEachPiece(turn, frame.function.frameBytes, [&](std::size_t at, std::size_t bytes) {
    stack.forget(addresses::inStack(0, frame.stackBase) + at, bytes);
  });
}

// Through a pointer, lanes may call different functions.
void call(const Turn& turn, const Path& path) {
  turn.use(turn.instruction.address, Use::Branch);
  Lanes room;
  const Word* targets = turn.read(turn.instruction.address, room);
  const auto targetOf = [&](int lane) { return targets[lane]; };
  forEachGroup(turn, targetOf, [&](Word target, const Turn& part) {
    const Function* callee = turn.machine.kernel->functionAt(target);
    if (!callee) {
      throw Halt{{Cause::WildAddress,
                  {},
                  turn.moment().siteOf(firstLane(part.lanes)),
                  {},
                  "0x" + QString::number(target, 16)}};
    }
    enter(part, path, *callee);
  });
}

void returnToCaller(const Turn& turn, Path& path) {
  const std::shared_ptr<Frame> callee = path.frame;
  path.frame = callee->caller;
  path.at = callee->callAt;
  const Call& site = path.frame->function.calls[path.instruction().target];
  pass(turn, *callee, callee->function.parameters.results, *path.frame, site.results);
  path.advance();
}

}  // namespace gpulab::sim
