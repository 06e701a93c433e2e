// One thread's view of a call to a function without PTX, such as printf: its arguments, its result,
// and memory accesses that are checked like the thread's own.
#pragma once

#include "gpu/simulator/interpreter/access.h"

namespace gpulab::sim {

class Caller {
 public:
  Caller(const Turn& turn, const Call& call, int lane) : turn_(turn), call_(call), lane_(lane) {
    turn_.lanes = maskOf(lane);
  }

  const Turn& turn() const { return turn_; }
  Site site() const { return turn_.moment().siteOf(lane_); }
  SourceLine line() const { return turn_.machine.launch.files->at(turn_.moment().line); }

  Word argument(std::size_t index, int bytes = 8, Word offset = 0) const {
    if (index >= call_.arguments.size()) return 0;
    return number(
        addresses::ofLocal(0, turn_.frame.stackBase + call_.arguments[index].value) + offset,
        bytes);
  }

  void giveResult(Word value) const {
    if (call_.results.empty()) return;
    const Operand& result = call_.results.front();
    turn_.warp.stack.store(addresses::inStack(lane_, turn_.frame.stackBase + result.value),
                           static_cast<int>(std::min(result.bytes, 8U)), value);
  }

  Word number(Word address, int bytes) const {
    const Access access = resolve(turn_, Access::Kind::Load, Operand::constant(address), 0, bytes);
    if (access.lanes == 0) {
      announce(turn_, access);
      return 0;
    }
    const Place& place = access.places[lane_];
    if (const Taint taint = taintAt(turn_, lane_, place, 0, bytes))
      turn_.machine.reportUndefinedUse(site(), taint, Use::Output);
    return place.storage->load(place.at, bytes);
  }

  void setPointer(Word address, Word value) const {
    Access access = resolve(turn_, Access::Kind::Store, Operand::constant(address), 0, 8);
    const Place& place = access.places[lane_];
    if (access.lanes != 0 && place.storage->store(place.at, 8, value)) access.changed = turn_.lanes;
    announce(turn_, access);
  }

  std::string text(Word address) const {
    constexpr std::size_t longest = 4096;
    std::string letters;
    while (const Word letter = letters.size() < longest ? number(address++, 1) : 0)
      letters += static_cast<char>(letter);
    turn_.block.step += std::ssize(letters);
    return letters;
  }

 private:
  Turn turn_;
  const Call& call_;
  int lane_;
};

}  // namespace gpulab::sim
