// What a program's stand-in for libcudart and GPU Lab say to each other over their socket.
//
// The program sends a Request for each call, and then obeys Orders until one tells it to return.
// All decisions are made on GPU Lab's side, so a crash loses no finding and a program cannot forge
// one. Both sides are built from this file, and a program with another `version` is turned away.
#pragma once

#include <array>
#include <cstdint>

namespace gpulab::runtime {

using Word = std::uint64_t;

constexpr Word version = 2;
// Names the socket that a program inherits. Without it, the program starts GPU Lab itself,
constexpr auto socketVariable = "GPULAB_SOCKET";
// with this flag, and the other end of a socket as this descriptor.
constexpr auto serverFlag = "--serve-program";
constexpr int serverSocket = 3;

// Device addresses are kept inaccessible in the program, so that using one there is caught.
constexpr Word deviceStart = 0x1000'0000'0000, deviceEnd = 0x5000'0000'0000;

struct Backtrace {
  struct Frame {
    Word instruction, stack;
  };

  Word depth = 0;
  std::array<Frame, 32> frames{};  // Innermost first.
};

// A function's arguments as the calling convention passes them. A dim3 takes two words.
constexpr int mostWords = 20;
using Words = std::array<Word, mostWords>;

// Names that start with @ are events, and the others are CUDA's functions.
struct Request {
  std::array<char, 96> name{};
  Words words{};
  Word thread = 0;
  Backtrace backtrace{};
};

struct Range {
  Word start = 0, bytes = 0;

  constexpr Word end() const { return start + bytes; }
  constexpr bool overlaps(const Range& other) const {
    return bytes != 0 && other.start < end() && start < other.end();
  }
  constexpr bool contains(const Range& other) const {
    return other.start >= start && other.end() <= end();
  }
};

// Shared pages and registered memory lie far apart, so each has its own hull.
using Guarded = std::array<Range, 2>;

struct Order {
  enum class Kind : Word {
    // `value`. After "@touch", `range` may be touched so without asking again. After a call that
    // runs host functions, it is the next function and its argument; "@resume" then goes on.
    Return,
    Probe,   // Answers whether `range` can be read or, if `value` is set, written.
    Read,    // The same for reading, and then its bytes follow the answer.
    Gather,  // `range` holds pointers. Their sizes follow, and each is answered like a Read.
    Write,   // The bytes follow. The range has been probed.
    Map,     // A descriptor follows, to map at `range`. Answers whether that worked.
    Unmap,
    Print,     // Text follows, for standard output or, if `value` is set, standard error.
    Intern,    // Bytes follow. Answers with the address of a copy that lives for good.
    HeapRoom,  // Answers how much of a heap block lies from `range.start` on, or 0.
    Unset,     // A byte for each of `range` follows, set where it is undefined. `value` names it.
  };

  Kind kind = Kind::Return;
  Range range{};
  Word value = 0;
  Guarded guarded{};  // With Return: where the host must ask before it touches memory.
};

// How many copies with undefined bytes are remembered.
constexpr int mostUnsetCopies = 8;

}  // namespace gpulab::runtime
