// The layout of the simulated address space. An address encodes which array it came from, and
// arrays lie far apart, so an overrun is caught even where a GPU would land in the neighbouring
// array.
#pragma once

#include "gpu/simulator/lanes.h"

namespace gpulab::sim {

enum class Space : std::uint8_t { Global, Constant, Shared, Local };

// Whether an instruction's address is one that may point anywhere, or one within shared memory.
enum class Addressing : std::uint8_t { Generic, Shared };

namespace addresses {

// Global memory lies where a Linux process has nothing of its own, so that a program can have the
// same addresses as its kernels.
constexpr Word globalStart = 0x1000'0000'0000, globalEnd = 0x5000'0000'0000;
constexpr int globalShift = 36;
constexpr bool isGlobal(Word address) { return address >= globalStart && address < globalEnd; }

// Shared addresses have 32 bits; added to the window, they become generic ones.
constexpr Word sharedWindow = Word{1} << 56;
constexpr int sharedShift = 20;
constexpr std::size_t sharedSlots = 4000;
constexpr Word ofShared(std::size_t slot) { return Word{slot + 1} << sharedShift; }
constexpr bool isShared(Word address) { return (address + sharedWindow / 2) >> 56 == 1; }

constexpr Word ofFunction(std::size_t index) { return (Word{1} << 58) + index; }

// A local address holds its array's number, where that starts in the stack, and the offset.
constexpr int stackBits = 16, localShift = globalShift + stackBits;
constexpr std::size_t localSlots = 2048;
constexpr Word ofLocal(std::size_t slot, Word start) {
  return Word{1} << 63 | Word{slot} << localShift | start << globalShift |
         Word{1} << (globalShift - 1);
}
constexpr bool isLocal(Word address) { return address >> 63 != 0; }

// A warp's stacks are interleaved in rows that hold the widest access, so that one frame of all its
// lanes is one piece of memory.
constexpr std::size_t stackRowBytes = 16;
constexpr std::size_t inStack(int lane, std::size_t offset) {
  return (offset / stackRowBytes * warpSize + lane) * stackRowBytes + offset % stackRowBytes;
}
constexpr std::size_t wholeRows(std::size_t bytes) {
  return (bytes + stackRowBytes - 1) / stackRowBytes * stackRowBytes;
}

}  // namespace addresses
}  // namespace gpulab::sim
