#include "gpu/simulator/ptx/registers.h"

#include "gpu/required.h"

namespace gpulab::sim {
namespace {

struct Lifetime {
  int first = -1, last = -1;
  bool read = false;
  bool lasting = false;  // It must keep its value while other lanes of the warp run.
  bool startsWritten = false;
  std::optional<std::uint32_t> number{};
};

// Lanes run these one after another, with no other lanes of their warp in between.
bool runsStraightOn(Action action) {
  return action == Action::Compute || action == Action::Load || action == Action::Store ||
         action == Action::Atomic || action == Action::Fence;
}

// Inputs come first, as they do when the instruction runs.
template <typename Visit>
void forEachRegister(Function& function, Instruction& instruction, const Visit& visit) {
  const auto offer = [&](std::span<Operand> operands, bool written) {
    for (Operand& operand : operands) {
      if (operand.isRegister()) visit(operand, written);
    }
  };
  offer({&instruction.guard, 1}, false);
  offer({&instruction.address, 1}, false);
  offer(instruction.from, false);
  if (hasOperandLists(instruction.action)) {
    offer(function.calls[instruction.target].arguments, false);
    offer(function.calls[instruction.target].results, true);
  }
  offer(instruction.to, true);
}

std::vector<Lifetime> lifetimesIn(Function& function) {
  std::vector<Lifetime> lives(function.registers);
  int stretch = 0;  // Where the present run of instructions without a join or a wait began.
  for (int at = 0; at < std::ssize(function.code); ++at) {
    Instruction& instruction = function.code[at];
    if (instruction.isTarget) stretch = at;
    const bool waits = !runsStraightOn(instruction.action) && instruction.action != Action::Branch;
    forEachRegister(function, instruction, [&](const Operand& operand, bool written) {
      Lifetime& life = lives[operand.index];
      if (life.first < 0) {
        life.first = at;
        life.startsWritten = written && !instruction.guard;
        life.lasting = !life.startsWritten;
      }
      life.last = at;
      life.read |= !written;
      life.lasting |= waits || life.first < stretch || (written && instruction.guard);
    });
    if (!runsStraightOn(instruction.action)) stretch = at + 1;
  }
  return lives;
}

// For each instruction, whether no forward branch skips it, so that it dominates all later ones.
std::vector<bool> unavoidableIn(const std::vector<Instruction>& code) {
  std::vector<bool> unavoidable;
  std::size_t furthestTarget = 0;
  for (const Instruction& instruction : code) {
    unavoidable.push_back(furthestTarget <= unavoidable.size());
    if (instruction.action == Action::Branch)
      furthestTarget = std::max<std::size_t>(furthestTarget, instruction.target);
  }
  return unavoidable;
}

// These get the lowest numbers, and first among them those that may be read before they are set.
void numberLastingRegisters(Function& function, std::vector<Lifetime>& lives) {
  const auto forEachVariable = [&](const auto& visit) {
    for (SourceScope& scope : function.scopes) {
      for (SourceVariable& variable : scope.variables) {
        if (variable.place.isRegister()) visit(variable.place.index);
      }
    }
  };
  // A debugger may read a variable at any time.
  forEachVariable([&](std::uint32_t index) { lives[index] = {.read = true, .lasting = true}; });
  function.registers = 0;
  const std::vector<bool> unavoidable = unavoidableIn(function.code);
  for (Lifetime& life : lives) {
    if (life.lasting && !(life.startsWritten && unavoidable[life.first]))
      life.number = function.registers++;
  }
  function.unsetRegisters = function.registers;
  for (Lifetime& life : lives) {
    if (life.lasting && !life.number) life.number = function.registers++;
  }
  function.longLivedRegisters = function.registers;
  forEachVariable([&](std::uint32_t& index) { index = required(lives[index].number); });
}

void dropUnreadResults(Instruction& instruction, const std::vector<Lifetime>& lives) {
  Operand& result = instruction.to[0];
  if (instruction.action == Action::Atomic && result && !lives[result.index].read) result = {};
  // A texture fetch always names four channels, so drop those that nothing reads.
  for (Operand& channel : instruction.to) {
    if (instruction.action == Action::Sample && channel && !lives[channel.index].read) channel = {};
  }
}

}  // namespace

void allocateRegisters(Function& function) {
  std::vector<Lifetime> lives = lifetimesIn(function);
  numberLastingRegisters(function, lives);

  std::vector<std::uint32_t> vacant;
  for (int at = 0; at < std::ssize(function.code); ++at) {
    Instruction& instruction = function.code[at];
    dropUnreadResults(instruction, lives);

    // A register is vacant only after its last instruction, so a result never overlaps an input.
    std::vector<std::uint32_t> ended;
    forEachRegister(function, instruction, [&](Operand& operand, bool) {
      Lifetime& life = lives[operand.index];
      if (!life.number) {
        if (vacant.empty()) vacant.push_back(function.registers++);
        life.number = vacant.back();
        vacant.pop_back();
      }
      operand.index = *life.number;
      if (!life.lasting && life.last == at) {
        ended.push_back(operand.index);
        life.last = -1;
      }
    });
    vacant.insert(vacant.end(), ended.begin(), ended.end());
  }
}

}  // namespace gpulab::sim
