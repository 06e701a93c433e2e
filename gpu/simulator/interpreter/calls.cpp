#include "gpu/simulator/interpreter/actions.h"

namespace gpulab::sim {
namespace {

void pass(const Turn& turn, const Frame& sender, const std::vector<Operand>& sent,
          const Frame& receiver, const std::vector<Operand>& received) {
  for (std::size_t i = 0; i < std::min(sent.size(), received.size()); ++i) {
    const std::size_t from = sender.stackBase + sent[i].value;
    const std::size_t to = receiver.stackBase + received[i].value;
    const std::size_t bytes = std::min(sent[i].bytes, received[i].bytes);
    forEachLane(turn.lanes, [&](int lane) {
      Storage& stack = turn.warp.stacks[lane];
      for (std::size_t at = 0; at < bytes; at += 4) {
        const int count = static_cast<int>(std::min<std::size_t>(4, bytes - at));
        stack.store(to + at, count, stack.load(from + at, count), stack.taint(from + at, count));
      }
    });
  }
}

void enter(const Turn& turn, const Path& path, const Function& callee) {
  const Call& site = turn.frame.function.calls[turn.instruction.target];
  Path next = path;
  next.lanes = turn.lanes;
  if (callee.code.empty()) {
    callSystem(turn, callee.name, site);
    next.advance();
  } else {
    next = {std::make_shared<Frame>(turn.machine, callee, path.frame, path.at, turn.moment().line),
            turn.lanes};
    prepareStack(turn, *next.frame);
    pass(turn, turn.frame, site.arguments, *next.frame, callee.parameters.arguments);
  }
  turn.warp.paths.push_back(std::move(next));
}

}  // namespace

void prepareStack(const Turn& turn, const Frame& frame) {
  if (frame.depth > limits::callDepth)
    turn.halt(Cause::StackOverflow, {{"depth", limits::callDepth}});
  if (frame.stackEnd() > limits::stackBytes)
    turn.halt(Cause::TooLargeToSimulate, {{"what", "stack"}, {"limit", limits::stackBytes}});
  if (frame.function.frameBytes == 0) return;
  forEachLane(turn.lanes, [&](int lane) {
    turn.warp.stacks[lane].grow(frame.stackEnd());
    turn.warp.stacks[lane].forget(frame.stackBase, frame.function.frameBytes);
  });
}

// Through a pointer, lanes may call different functions.
void call(const Turn& turn, const Path& path) {
  turn.use(turn.instruction.address, Use::Branch);
  Lanes room;
  const Word* targets = turn.read(turn.instruction.address, room);
  for (Mask rest = turn.lanes; rest != 0;) {
    const Word target = targets[firstLane(rest)];
    Turn part = turn;
    part.lanes = 0;
    forEachLane(rest, [&](int lane) { part.lanes |= targets[lane] == target ? maskOf(lane) : 0; });
    rest &= ~part.lanes;
    const Function* callee = turn.machine.kernel->functionAt(target);
    if (!callee) {
      throw Halt{{Cause::WildAddress,
                  {},
                  turn.moment().siteOf(firstLane(part.lanes)),
                  {},
                  "0x" + QString::number(target, 16)}};
    }
    enter(part, path, *callee);
  }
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
