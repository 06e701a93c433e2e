// The messages between a program's stand-in for libcudart and GPU Lab's server.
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
// This environment variable holds the descriptor of the socket that a program inherits.
constexpr auto socketVariable = "GPULAB_SOCKET";
// If it is not set, the program starts GPU Lab itself with `serverFlag`, and passes the other end
// of a socket as descriptor `serverSocket`.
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
// The count must equal gpulabMostWords in thunk.h.in.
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

// Two ranges that enclose all host-accessible memory that queued work may be using: one for managed
// and pinned memory, and one for registered memory, which lies far from it.
using Guarded = std::array<Range, 2>;

struct Order {
  enum class Kind : Word {
    // The call returns `value`. After "@touch", the program may access `range` in the same way
    // without asking again. After a call that runs host functions, `range` holds the next function
    // and its argument; the program runs it and then sends "@resume".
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
    Unset,     // A mask of the undefined bytes in `range` follows. `value` is the copy's id.
  };

  Kind kind = Kind::Return;
  Range range{};
  Word value = 0;
  Guarded guarded{};  // With Return: where the host must ask before it touches memory.
};

// How many copies with undefined bytes are remembered.
constexpr int mostUnsetCopies = 8;

}  // namespace gpulab::runtime
