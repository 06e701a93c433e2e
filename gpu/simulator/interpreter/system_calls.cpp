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

  Word argument(const Call& call, std::size_t index) const {
    if (index >= call.arguments.size()) return 0;
    return number(addresses::ofLocal(0, turn_.frame.stackBase + call.arguments[index].value), 8);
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
    turn_.machine.steps += std::ssize(letters);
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
  int taken = 0;
  const PrintfArguments arguments{[&](int bytes) {
                                    ++taken;
                                    address = (address + bytes - 1) / bytes * bytes + bytes;
                                    return reader.number(address - bytes, bytes);
                                  },
                                  [&](Word text) { return reader.text(text); }};
  if (printed.size() < limits::printedBytes) {
    printed += formatPrintf(reader.text(reader.argument(call, 0)), arguments);
    printed.resize(std::min<std::size_t>(printed.size(), limits::printedBytes));
  }
  if (!call.results.empty() && call.results.front().bytes >= 4)
    turn.warp.stacks[lane].store(turn.frame.stackBase + call.results.front().value, 4, taken);
}

}  // namespace

void callSystem(const Turn& turn, const std::string& name, const Call& call) {
  if (name == "vprintf") {
    forEachLane(turn.lanes, [&](int lane) { print(turn, call, lane); });
  } else if (name == "__assertfail") {
    const Reader reader(turn, firstLane(turn.lanes));
    turn.halt(Cause::Aborted,
              {{"text",
                QString::fromStdString("assert(" + reader.text(reader.argument(call, 0)) + ")")}});
  } else {
    turn.halt(Cause::UnknownInstruction, {{"text", QString::fromStdString(name)}});
  }
}

}  // namespace gpulab::sim
