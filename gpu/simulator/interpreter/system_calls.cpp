#include "gpu/simulator/interpreter/access.h"
#include "gpu/simulator/interpreter/actions.h"
#include "gpu/simulator/interpreter/printf_format.h"

namespace gpulab::sim {
namespace {

constexpr std::size_t longestText = 4096;

// Memory as one thread sees it, with the same checks as its own loads get.
class Reader {
 public:
  Reader(const Turn& turn, int lane) : turn_(turn), lane_(lane) {}

  Word argument(const Call& call, std::size_t index, int bytes = 8) const {
    if (index >= call.arguments.size()) return 0;
    return number(addresses::ofLocal(0, turn_.frame.stackBase + call.arguments[index].value),
                  bytes);
  }

  Word number(Word address, int bytes) const {
    Turn one = turn_;
    one.lanes = maskOf(lane_);
    const Access access =
        resolve(one, Access::Kind::Load, Operand::constant(address), 0, false, bytes);
    if (access.lanes == 0) {
      announce(one, access);
      return 0;
    }
    const Place& place = access.places[lane_];
    if (const Taint taint = taintAt(one, lane_, place, 0, bytes))
      turn_.machine.tellUse(turn_.moment().siteOf(lane_), taint, Use::Output);
    return place.storage->load(place.at, bytes);
  }

  std::string text(Word address) const {
    std::string letters;
    while (const Word letter = letters.size() < longestText ? number(address++, 1) : 0)
      letters += static_cast<char>(letter);
    turn_.block.step += std::ssize(letters);
    return letters;
  }

 private:
  const Turn& turn_;
  int lane_;
};

// A kernel's printf returns the number of its arguments, not of the letters that it printed.
void print(const Turn& turn, const Call& call, int lane) {
  std::string& printed = turn.machine.printed;
  const Reader reader(turn, lane);
  Word address = reader.argument(call, 1);
  const bool hasArguments = address != 0;
  int taken = 0;
  const PrintfArguments arguments{[&](int bytes) -> Word {
                                    if (!hasArguments) {
                                      turn.machine.tell(&Observer::printfLackedArgument,
                                                        turn.moment(), lane);
                                      return 0;
                                    }
                                    ++taken;
                                    address = (address + bytes - 1) / bytes * bytes + bytes;
                                    return reader.number(address - bytes, bytes);
                                  },
                                  [&](Word text) { return reader.text(text); }};
  if (printed.size() < turn.machine.mostPrinted) {
    printed += formatPrintf(reader.text(reader.argument(call, 0)), arguments);
    printed.resize(std::min(printed.size(), turn.machine.mostPrinted));
  }
  if (!call.results.empty() && call.results.front().bytes >= 4)
    turn.warp.stack.store(
        addresses::inStack(lane, turn.frame.stackBase + call.results.front().value), 4, taken);
}

// Each lane leaves the line that the driver would print.
[[noreturn]] void failAssertion(const Turn& turn, const Call& call) {
  const auto triple = [](const Dim3& at) {
    return QString("[%1,%2,%3]").arg(at.x).arg(at.y).arg(at.z).toStdString();
  };
  std::string condition;
  forEachLane(turn.lanes, [&](int lane) {
    const Reader reader(turn, lane);
    const Site site = turn.moment().siteOf(lane);
    condition = reader.text(reader.argument(call, 0));
    turn.machine.assertion +=
        reader.text(reader.argument(call, 1)) + ':' + std::to_string(reader.argument(call, 2, 4)) +
        ": " + reader.text(reader.argument(call, 3)) + ": block: " + triple(site.block) +
        ", thread: " + triple(site.thread) + " Assertion `" + condition + "` failed.\n";
  });
  turn.halt(Cause::Aborted, {{"text", QString::fromStdString("assert(" + condition + ")")}});
}

}  // namespace

void callSystem(const Turn& turn, const std::string& name, const Call& call) {
  turn.block.worker.takeTurn();
  if (name == "vprintf") {
    forEachLane(turn.lanes, [&](int lane) { print(turn, call, lane); });
  } else if (name == "__assertfail") {
    failAssertion(turn, call);
  } else {
    turn.halt(Cause::UnknownInstruction, {{"text", QString::fromStdString(plainName(name))}});
  }
}

}  // namespace gpulab::sim
