#include "gpu/simulator/interpreter/actions.h"
#include "gpu/simulator/interpreter/caller.h"
#include "gpu/simulator/interpreter/printf_format.h"
#include "gpu/simulator/launch_rules.h"
#include "gpu/simulator/system_call.h"

namespace gpulab::sim {
namespace {

// A kernel's printf returns the number of its arguments, not of the letters that it printed.
Word print(const Caller& caller) {
  const Turn& turn = caller.turn();
  std::string& printed = turn.machine.printed;
  Word address = caller.argument(1);
  const bool hasArguments = address != 0;
  int taken = 0;
  const auto next = [&](int bytes) -> Word {
    if (!hasArguments) {
      turn.machine.tell(&Observer::printfLackedArgument, turn.moment(), firstLane(turn.lanes));
      return 0;
    }
    ++taken;
    address = (address + bytes - 1) / bytes * bytes + bytes;
    return caller.number(address - bytes, bytes);
  };
  if (printed.size() < turn.machine.mostPrinted) {
    printed += formatPrintf(caller.text(caller.argument(0)),
                            {next, [&](Word text) { return caller.text(text); }});
    printed.resize(std::min(printed.size(), turn.machine.mostPrinted));
  }
  return taken;
}

// Each lane leaves the line that the driver would print.
[[noreturn]] void failAssertion(const Turn& turn, const Call& call) {
  const auto triple = [](const Dim3& at) {
    return QString("[%1,%2,%3]").arg(at.x).arg(at.y).arg(at.z).toStdString();
  };
  std::string condition;
  forEachLane(turn.lanes, [&](int lane) {
    const Caller caller(turn, call, lane);
    const Site site = caller.site();
    condition = caller.text(caller.argument(0));
    turn.machine.assertion +=
        caller.text(caller.argument(1)) + ':' + std::to_string(caller.argument(2, 4)) + ": " +
        caller.text(caller.argument(3)) + ": block: " + triple(site.block) +
        ", thread: " + triple(site.thread) + " Assertion `" + condition + "` failed.\n";
  });
  turn.halt(Cause::Aborted, {{key::text, QString::fromStdString("assert(" + condition + ")")}});
}

Word allocateOnHeap(const Caller& caller, Word bytes) {
  Machine& machine = caller.turn().machine;
  const Array* array =
      machine.heap.allocate(machine.kernel->memory(), bytes, caller.line(), machine.journal);
  if (!array) return 0;
  // Allocating takes host time too, so it counts towards the step limit.
  caller.turn().block.step += 50 + array->bytes / 64;
  return array->address;
}

void freeOnHeap(const Caller& caller, Word address) {
  if (address == 0) return;
  Machine& machine = caller.turn().machine;
  const Place place = machine.kernel->memory().locate(address);
  if (place.array && place.array->onHeap && !place.array->freed && place.offset == 0)
    return machine.heap.free(*place.array, caller.line(), machine.journal);
  Finding finding{
      place.array && place.array->freed ? Cause::DoubleFree : Cause::BadFree, {}, caller.site()};
  if (place.array) {
    if (!place.array->onHeap && place.array->allocatedAt.line != 0)
      finding.details.set(key::right, "cudaFree");
    finding.mention(key::allocated, place.array->allocatedAt);
    if (place.array->freed) finding.mention(key::freed, place.array->freedAt);
  }
  throw Halt{finding};
}

// Returns the buffer in which the thread then puts the arguments.
Word prepareLaunch(const Caller& caller) {
  Machine& machine = caller.turn().machine;
  const auto sizeAt = [&](std::size_t argument) {
    const auto along = [&](Word axis) {
      return static_cast<int>(caller.argument(argument, 4, 4 * axis));
    };
    return Dim3{along(0), along(1), along(2)};
  };
  ChildLaunch child{
      machine.kernel->child(caller.argument(0)),
      {{sizeAt(1), sizeAt(2), static_cast<int>(caller.argument(3, 4) & lowBits(31))}}};
  if (!child.kernel) caller.turn().halt(Cause::WrongSignature);
  const auto layout = child.kernel->argumentLayout();
  const Word buffer =
      allocateOnHeap(caller, layout.empty() ? 1 : layout.back().first + layout.back().second);
  if (buffer != 0) machine.prepared[buffer] = child;
  return buffer;
}

void queueLaunch(const Caller& caller) {
  constexpr Word tailStream = 3;
  Machine& machine = caller.turn().machine;
  const Word buffer = caller.argument(0);
  auto prepared = machine.prepared.extract(buffer);
  if (!prepared) caller.turn().halt(Cause::WrongSignature);
  ChildLaunch& child = prepared.mapped();
  const Storage* storage = machine.kernel->memory().locate(buffer).storage;
  if (!storage) caller.turn().halt(Cause::WrongSignature);
  for (const auto& [offset, bytes] : child.kernel->argumentLayout()) {
    QByteArray& argument = child.launch.arguments.emplace_back(bytes, 0);
    if (offset + bytes <= storage->size())
      std::memcpy(argument.data(), storage->data() + offset, bytes);
  }
  freeOnHeap(caller, buffer);
  child.isTail = caller.argument(1) == tailStream;
  child.launch.index = machine.launch.index;
  child.launch.files = machine.launch.files;
  try {
    checkLaunch(*child.kernel, child.launch);
    requireWithinLimit("launches", std::ssize(machine.children) + 1, limits::childLaunches);
  } catch (Halt& halt) {
    halt.finding.site = caller.site();
    throw;
  }
  machine.children.push_back(std::move(child));
}

// Executes the call and returns its result. For those that return a cudaError_t, zero is success.
Word resultOf(SystemCall call, const Caller& caller) {
  constexpr Word outOfMemory = 2, someStream = 16;
  switch (call) {
    case SystemCall::Print:
      return print(caller);
    case SystemCall::Malloc:
      return allocateOnHeap(caller, caller.argument(0));
    case SystemCall::CudaMalloc: {
      const Word address = allocateOnHeap(caller, caller.argument(1));
      caller.setPointer(caller.argument(0), address);
      return address == 0 ? outOfMemory : 0;
    }
    case SystemCall::Free:
      freeOnHeap(caller, caller.argument(0));
      return 0;
    case SystemCall::PrepareLaunch:
      return prepareLaunch(caller);
    case SystemCall::Launch:
      queueLaunch(caller);
      return 0;
    case SystemCall::CreateStream:
      caller.setPointer(caller.argument(0), someStream);
      return 0;
    default:
      return 0;
  }
}

}  // namespace

void callSystem(const Turn& turn, const std::string& name, const Call& call) {
  turn.block.worker.takeTurn();
  const std::optional<SystemCall> known = systemCallNamed(name);
  if (!known) {
    turn.halt(Cause::UnknownInstruction,
              {{key::text, QString::fromStdString(plainName(name)).replace("__cudaCDP2", "cuda")}});
  }
  if (known == SystemCall::FailAssertion) failAssertion(turn, call);
  forEachLane(turn.lanes, [&](int lane) {
    const Caller caller(turn, call, lane);
    caller.giveResult(resultOf(*known, caller));
  });
}

}  // namespace gpulab::sim
